/** Replaces source.ts in the single file, which holds the manual itself. */
import packed from 'build:packed-manual';
import { unpack } from '../../lib/loading/loader-unpack.ts';

export async function manualSource(page: string): Promise<Element> {
  const pages: Record<string, string> = await unpack(packed).json();
  return new DOMParser().parseFromString(pages[page] ?? '', 'text/html').body;
}
