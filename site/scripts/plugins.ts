import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { siteDir } from './paths.ts';
import { elementSheet, pageSheet } from './styles.ts';

export interface VirtualModule extends OnLoadResult {
  /** The name that its hashed file is based on. */
  file: string;
}

/** The module `build:id`, by which a script, a worker and a wasm know that they belong together. */
export function idModule(buildId: string): VirtualModule {
  return { file: 'id.js', contents: `export const buildId = '${buildId}';` };
}

export function jsonModule(name: string, value: unknown): VirtualModule {
  return { file: `${name}.json`, contents: JSON.stringify(value), loader: 'json' };
}

/** Builds with other sources in place of some. Paths are relative to site/. */
export function substitutes(replacements: Record<string, string>): Plugin {
  const paths = new Map(
    Object.entries(replacements).map(([from, to]) => [join(siteDir, from), join(siteDir, to)]),
  );
  return {
    name: 'substitutes',
    setup(build) {
      build.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
        const substitute = paths.get(join(resolveDir, path));
        return substitute ? { path: substitute } : undefined;
      });
    },
  };
}

/** Supplies the `build:` modules that lib/loading/build*.d.ts declare. */
export function virtualModules(modules: Record<string, VirtualModule>): Plugin {
  return {
    name: 'virtual-modules',
    setup(build) {
      build.onResolve({ filter: /^build:/ }, ({ path }) => {
        if (!modules[path]) return undefined;
        const { file, ...pluginData } = modules[path];
        return { path: file, namespace: 'build', pluginData };
      });
      build.onLoad({ filter: /./, namespace: 'build' }, ({ pluginData }) => pluginData);
    },
  };
}

/** Lit's browser build touches these as it loads. With stand-ins, a server can import the element. */
const STAND_INS = 'const{document={createTreeWalker(){}},HTMLElement=Object}=globalThis;';

export const litOnServers: Plugin = {
  name: 'lit-on-servers',
  setup(build) {
    build.onLoad(
      { filter: /node_modules.*(lit-html|reactive-element)\.js$/ },
      async ({ path }) => ({
        contents: STAND_INS + (await readFile(path, 'utf8')),
      }),
    );
  },
};

/** zip.js can import a codec from any address. None is used, and a consumer's bundler would warn. */
export const noZipCodecs: Plugin = {
  name: 'no-zip-codecs',
  setup(build) {
    build.onLoad({ filter: /zip\.js.*codec-registry\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/await import\(.*?codecURI\)/, '{}'),
    }));
  },
};

const ELEMENT_DIR = join(siteDir, 'element') + sep;
const LINKED = '?linked';

/**
 * Compiles every style sheet. A script imports the element's sheets as text, from which its shadow roots
 * construct their own. A page's sheet may `@import` them too.
 */
export const elementStyles: Plugin = {
  name: 'element-styles',
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) => {
      const file = join(resolveDir, path);
      const linked = kind === 'import-rule' && file.startsWith(ELEMENT_DIR);
      return linked ? { path: file, suffix: LINKED } : undefined;
    });
    build.onLoad({ filter: /\.css$/ }, ({ path, suffix, with: { type } }) =>
      path.startsWith(ELEMENT_DIR) && suffix !== LINKED
        ? { contents: elementSheet(path), loader: 'text' }
        : { contents: pageSheet(path), loader: type === 'text' ? 'text' : 'css' },
    );
  },
};
