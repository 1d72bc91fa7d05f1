/** Builds the service worker, which lists every other file of a release. */
import { createHash } from 'node:crypto';
import { ELEMENT_ZIP } from '../app/embed/files.ts';
import { type Release, SERVICE_WORKER } from '../app/offline/protocol.ts';
import { bundleText } from './bundle.ts';

const sha256 = (data: Buffer | string) => createHash('sha256').update(data);

export function serviceWorker(contents: Iterable<[path: string, data: Buffer]>): Promise<string> {
  const files = Object.fromEntries(
    [...contents]
      // Many hosts refuse to serve dotfiles, and one refusal would fail the whole release.
      .filter(([path]) => path !== SERVICE_WORKER && !path.startsWith('.'))
      // It repeats files that are stored anyway, and only an author wants it.
      .filter(([path]) => path !== ELEMENT_ZIP)
      .map(([path, data]) => [path, `sha256-${sha256(data).digest('base64')}`]),
  );
  const release: Release = { id: sha256(JSON.stringify(files)).digest('hex').slice(0, 16), files };
  return bundleText('app/offline/service-worker.ts', {
    define: { RELEASE: JSON.stringify(release) },
  });
}
