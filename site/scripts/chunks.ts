import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { siteDir } from './paths.ts';

/** What the first board needs. */
const FIRST_BOARD = ['element/index.ts', 'element/modes/explore/index.ts'].map((file) =>
  join(siteDir, file),
);

function loadedOnDemand(): Set<string> {
  const sources = ['app', 'element'].flatMap((dir) =>
    readdirSync(join(siteDir, dir), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(siteDir, dir, file)),
  );
  return new Set(
    sources.flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/\bimport\('(\.[^']+)'\)/g)].map(([, target = '']) =>
        join(dirname(file), target),
      ),
    ),
  );
}

/**
 * esbuild makes a chunk for each set of entries that share some code, which would cut the first
 * board into dozens of requests. If all that loads on demand imports all of it, it stays in a few.
 */
export function fewChunks(): Plugin {
  const entries = loadedOnDemand();
  return {
    name: 'few-chunks',
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!entries.has(path)) return undefined;
        const imports = FIRST_BOARD.filter((file) => file !== path).map(
          (file) => `import ${JSON.stringify(file)};`,
        );
        return { contents: [readFileSync(path, 'utf8'), ...imports].join('\n'), loader: 'ts' };
      });
    },
  };
}
