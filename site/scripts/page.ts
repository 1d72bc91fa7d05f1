/** Turns app/index.html, which refers to source files, into the page that refers to built ones. */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Metafile } from 'esbuild';
import { siteDir } from './paths.ts';

const LOCAL_FILE = /(?<=(?:src|href)=")[\w./-]+\.(?:ts|css|svg|png)(?=")/g;

/** Loaded on demand like every mode, but known to be wanted by most visits. */
const HOME_MODE = 'element/modes/explore/index.ts';
/** The full edition waits until a call needs it. */
const CORE_WASM = /solver-core-\w+\.wasm$/;

const source = () => readFileSync(join(siteDir, 'app/index.html'), 'utf8');
const entryPoint = (reference: string) => posix.join('app', reference);

export function pageEntryPoints(): string[] {
  return [...new Set(source().match(LOCAL_FILE))].map(entryPoint);
}

/** `url` gives the address, relative to the page, of one of the metafile's outputs. */
export function renderPage({ outputs }: Metafile, url: (output: string) => string): string {
  const needed = new Set<string>();
  const page = source().replace(LOCAL_FILE, (reference) => {
    const input = entryPoint(reference);
    const output = Object.entries(outputs).find(
      ([, { entryPoint, inputs }]) => (entryPoint ?? Object.keys(inputs)[0]) === input,
    )?.[0];
    if (!output) throw new Error(`nothing was built from ${input}`);
    needed.add(output);
    return url(output);
  });

  // Preloading saves a round trip for each level of imports, and starts the wasm on its way.
  let preloads = '';
  const preload = (path: string) => {
    if (needed.has(path)) return;
    needed.add(path);
    const wasm = path.endsWith('.wasm');
    const relation = wasm ? 'rel="preload" as="fetch" crossorigin' : 'rel="modulepreload"';
    preloads += `  <link ${relation} href="${url(path)}">\n  `;
  };
  for (const output of needed) {
    for (const { kind, path } of outputs[output]?.imports ?? []) {
      const home = outputs[path]?.entryPoint === HOME_MODE;
      if (home || kind === 'import-statement' || CORE_WASM.test(path)) preload(path);
    }
  }
  return page.replace('</head>', `${preloads}</head>`);
}
