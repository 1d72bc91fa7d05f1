/** The files that an author puts beside their own pages: the element, and all that it can load. */
import { basename } from 'node:path';
import type { Metafile } from 'esbuild';
import { ELEMENT_FOLDER, ELEMENT_SCRIPT } from '../app/embed/files.ts';
import { NOTICES } from './notices.ts';
import { zip } from './package/archive.ts';
import type { Files } from './tree.ts';

/** `site` has the built files by their paths, and `source` is the element's entry point. */
export function elementZip(
  site: ReadonlyMap<string, Files[string]>,
  { outputs }: Metafile,
  source: string,
): Uint8Array {
  const needed = new Set(
    Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === source),
  );
  for (const output of needed) {
    for (const { path, external } of outputs[output]?.imports ?? [])
      if (!external) needed.add(path);
  }
  const files: Files = {};
  for (const path of [
    ELEMENT_SCRIPT,
    NOTICES,
    ...[...needed].map((to) => `assets/${basename(to)}`),
  ]) {
    const contents = site.get(path);
    if (!contents) throw new Error(`the element needs ${path}, which was not built`);
    files[`${ELEMENT_FOLDER}/${path}`] = contents;
  }
  return zip(files);
}
