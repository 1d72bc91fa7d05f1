import { writeAddress } from '../addresses/form.ts';

/** The text of a page of the manual, from the page that was built for it. */
export async function manualSource(page: string): Promise<Element> {
  const response = await fetch(writeAddress({ page, anchor: '', query: '' }));
  const built = new DOMParser().parseFromString(await response.text(), 'text/html');
  const source = built.querySelector('.manual');
  if (!source) throw new Error(`${page} is not a page of the manual`);
  return source;
}
