/** Builds the site into DIST. Run it through `make dist`, which chooses the Go toolchain. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { SERVICE_WORKER, SINGLE_FILE } from '../app/offline/protocol.ts';
import { bundleModules, bundleText } from './bundle.ts';
import { fewChunks } from './chunks.ts';
import { linkManifest, manifestFiles } from './manifest.ts';
import { NOTICES, thirdPartyNotices } from './notices.ts';
import { pageEntryPoints, renderPage } from './page.ts';
import { distDir, siteDir } from './paths.ts';
import { idModule, type VirtualModule, virtualModules } from './plugins.ts';
import { serviceWorker } from './service-worker.ts';
import { singleFile } from './single-file.ts';
import { readTree } from './tree.ts';
import { compileWasm, goRoot, sourceDigest } from './wasm.ts';

/** The entry points with fixed names. Each only re-exports a hashed file. */
const PUBLIC_SCRIPTS = { 'nqueens.js': 'lib/index.ts', 'nqueens-element.js': 'element/index.ts' };

function bundleWorker(id: VirtualModule): Promise<string> {
  const contents = readFileSync(join(goRoot(), 'lib/wasm/wasm_exec.js'));
  return bundleText('lib/pool/worker.ts', {
    format: 'iife',
    plugins: [virtualModules({ 'build:id': id, 'build:go-runtime': { file: 'go.js', contents } })],
  });
}

/** DIST could name any folder, so only an earlier build is ever deleted. */
function clearDist(): void {
  if (
    existsSync(distDir) &&
    readdirSync(distDir).length > 0 &&
    !existsSync(join(distDir, NOTICES))
  ) {
    throw new Error(`${distDir} holds files that are not an earlier build; choose another DIST`);
  }
  rmSync(distDir, { recursive: true, force: true });
  mkdirSync(join(distDir, 'assets'), { recursive: true });
}

function writeDeclarations(): void {
  const args = ['tsc', '--project', 'tsconfig.types.json', '--outDir', join(distDir, 'types')];
  execFileSync('npx', args, { cwd: siteDir, stdio: 'inherit' });
  writeFileSync(join(distDir, 'nqueens.d.ts'), "export * from './types/index.js';\n");
}

const buildId = sourceDigest();
const id = idModule(buildId);
const coreWasm = compileWasm('core', buildId);
const fullWasm = compileWasm('full', buildId);
const worker = await bundleWorker(id);

const { metafile, outputFiles } = await bundleModules({
  entryPoints: [...Object.values(PUBLIC_SCRIPTS), ...pageEntryPoints()],
  outdir: join(distDir, 'assets'),
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy', '.png': 'copy' },
  plugins: [
    fewChunks(),
    virtualModules({
      'build:id': id,
      'build:core-wasm': { file: 'solver-core.wasm', contents: coreWasm, loader: 'file' },
      'build:full-wasm': { file: 'solver-full.wasm', contents: fullWasm, loader: 'file' },
      'build:worker': { file: 'worker.js', contents: worker, loader: 'file' },
    }),
  ],
});
const url = (output: string) =>
  `./${relative(distDir, resolve(siteDir, output)).replaceAll(sep, '/')}`;

const notices = thirdPartyNotices(Object.keys(metafile.inputs));
const offlinePage = await singleFile({ id, worker, wasm: fullWasm, notices });

clearDist();
writeFileSync(join(distDir, NOTICES), notices);
for (const { path, contents } of outputFiles) writeFileSync(path, contents);
for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
  for (const [name, source] of Object.entries(PUBLIC_SCRIPTS)) {
    if (source === entryPoint)
      writeFileSync(join(distDir, name), `export * from '${url(output)}';\n`);
  }
}
writeFileSync(join(distDir, 'index.html'), linkManifest(renderPage(metafile, url)));
writeFileSync(join(distDir, SINGLE_FILE), offlinePage);
for (const [path, contents] of await manifestFiles()) {
  mkdirSync(dirname(join(distDir, path)), { recursive: true });
  writeFileSync(join(distDir, path), contents);
}
writeDeclarations();
// Last, since it lists all that is there.
const release = Object.entries(readTree(distDir));
writeFileSync(join(distDir, SERVICE_WORKER), await serviceWorker(release));
console.log(`Built ${distDir}`);
