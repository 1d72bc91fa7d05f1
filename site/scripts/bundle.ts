/** The esbuild settings that the site, the single file and the npm package have in common. */
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { siteDir } from './paths.ts';
import { elementStyles, litOnServers, noZipCodecs } from './plugins.ts';

const COMMON = {
  absWorkingDir: siteDir,
  bundle: true,
  minify: true,
  target: ['es2022', ...Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(''))],
  legalComments: 'none',
  logLevel: 'warning',
  // Otherwise a pattern that is too new would throw only when it ran.
  logOverride: { 'unsupported-regexp': 'error' },
  // All of them have \p{…}. esbuild says otherwise unless they know the latest Unicode.
  supported: { 'regexp-unicode-property-escapes': true },
} satisfies BuildOptions;

/** A bundle of one file, as text. */
export async function bundleText(entryPoint: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...COMMON,
    ...options,
    entryPoints: [entryPoint],
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

/** One split bundle, so that its entry points share their code, and so one pool of workers. */
export function bundleModules(options: BuildOptions & { plugins: Plugin[] }) {
  return build({
    ...COMMON,
    ...options,
    format: 'esm',
    splitting: true,
    metafile: true,
    write: false,
    plugins: [elementStyles, litOnServers, noZipCodecs, ...options.plugins],
  });
}
