/** Bundles the site's pages for Node, and runs them there with the solver that is being built. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { constants } from 'node:zlib';
import { bundleModules } from './bundle.ts';
import { type Linker, renderManual } from './manual.ts';
import {
  NODE_LOADER,
  NODE_OPTIONS,
  nodeWorkerModule,
  packedWasm,
  type SolverFiles,
} from './node-bundle.ts';
import { jsonModule, substitutes, type VirtualModule, virtualModules } from './plugins.ts';

const relativeLink: Linker = (page, anchor, from) =>
  `${posix.relative(from, page) || '.'}/${anchor && `#${anchor}`}`;

export async function prerender(id: VirtualModule, solver: SolverFiles) {
  const manual = renderManual(relativeLink);
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-pages-'));
  const outdir = join(folder, 'assets');
  try {
    const { outputFiles } = await bundleModules({
      ...NODE_OPTIONS,
      entryPoints: ['app/prerender/index.ts'],
      platform: 'node',
      outdir,
      plugins: [
        substitutes({
          'lib/loading/loader.ts': NODE_LOADER,
          'app/facts.ts': 'app/prerender/facts.ts',
        }),
        virtualModules({
          'build:id': id,
          'build:manual-pages': jsonModule(
            'manual-pages',
            manual.map(({ name }) => name),
          ),
          'build:worker-source': nodeWorkerModule(solver.worker),
          'build:packed-core-wasm': {
            file: 'core.js',
            contents: packedWasm(solver.core, constants.Z_BEST_SPEED),
          },
          'build:packed-full-wasm': {
            file: 'full.js',
            contents: packedWasm(solver.full, constants.Z_BEST_SPEED),
          },
        }),
      ],
    });
    mkdirSync(outdir);
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    for (const { path, contents } of outputFiles) writeFileSync(path, contents);
    const built: typeof import('../app/prerender/index.ts') = await import(
      pathToFileURL(join(outdir, 'index.js')).href
    );
    return {
      facts: built.facts,
      pages: await built.buildPages(manual),
      preview: await built.previewImage(),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
