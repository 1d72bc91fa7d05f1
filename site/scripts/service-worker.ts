/** Builds the service worker, which lists every other file of a release. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { type Release, SERVICE_WORKER } from '../app/offline/protocol.ts';
import { siteDir } from './paths.ts';

/** Contents by path in the site. */
export type Files = Map<string, Buffer>;

export function readFiles(dir: string): Files {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  return new Map(paths.map((path) => [path, readFileSync(join(dir, path))]));
}

const sha256 = (data: Buffer | string) => createHash('sha256').update(data);

export async function serviceWorker(contents: Files): Promise<string> {
  const files = Object.fromEntries(
    [...contents]
      // Many hosts refuse to serve dotfiles, and one refusal would fail the whole release.
      .filter(([path]) => path !== SERVICE_WORKER && !path.startsWith('.'))
      .map(([path, data]) => [path, `sha256-${sha256(data).digest('base64')}`]),
  );
  const release: Release = { id: sha256(JSON.stringify(files)).digest('hex').slice(0, 16), files };
  const { outputFiles } = await build({
    absWorkingDir: siteDir,
    entryPoints: ['app/offline/service-worker.ts'],
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { RELEASE: JSON.stringify(release) },
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
