/** Builds the site into DIST. Run it through `make dist`, which chooses the Go toolchain. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ELEMENT_SCRIPT, ELEMENT_ZIP } from '../app/embed/files.ts';
import { SERVICE_WORKER, SINGLE_FILE } from '../app/offline/protocol.ts';
import { bundleModules, bundleText } from './bundle.ts';
import { fewChunks } from './chunks.ts';
import { elementZip } from './element-zip.ts';
import { manifestFiles } from './manifest.ts';
import { solverModules } from './node-bundle.ts';
import { NOTICES, thirdPartyNotices } from './notices.ts';
import { PAGE_ENTRY_POINTS, pageAssets } from './page-assets.ts';
import { PREVIEW, pageFiles, siteAddress } from './pages.ts';
import { distDir, siteDir } from './paths.ts';
import { idModule, jsonModule, type VirtualModule, virtualModules } from './plugins.ts';
import { pngOf } from './png.ts';
import { prerender } from './prerender.ts';
import { serviceWorker } from './service-worker.ts';
import { singleFile } from './single-file.ts';
import { readTree } from './tree.ts';
import { compileWasm, goRoot, sourceDigest } from './wasm.ts';

/** The entry points with fixed names. Each only re-exports a hashed file. */
const PUBLIC_SCRIPTS = { 'nqueens.js': 'lib/index.ts', [ELEMENT_SCRIPT]: 'element/index.ts' };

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
}

function writeDeclarations(): void {
  const args = ['tsc', '--project', 'tsconfig.types.json', '--outDir', join(distDir, 'types')];
  execFileSync('npx', args, { cwd: siteDir, stdio: 'inherit' });
  writeFileSync(join(distDir, 'nqueens.d.ts'), "export * from './types/index.js';\n");
}

/** A classic script, since a module would not run before the first paint. */
async function bundleBoot(): Promise<[path: string, text: string]> {
  const text = await bundleText('app/boot.ts', { format: 'iife' });
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 8).toUpperCase();
  return [`assets/boot-${hash}.js`, text];
}

const address = siteAddress(process.env.SITE_ADDRESS);
const buildId = sourceDigest();
const id = idModule(buildId);
const solver = {
  core: compileWasm('core', buildId),
  full: compileWasm('full', buildId),
  worker: await bundleWorker(id),
};
const prerendered = await prerender(id, solver);
const facts = jsonModule('facts', prerendered.facts);

const { metafile, outputFiles } = await bundleModules({
  entryPoints: [...Object.values(PUBLIC_SCRIPTS), ...PAGE_ENTRY_POINTS],
  outdir: join(distDir, 'assets'),
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy', '.png': 'copy' },
  plugins: [
    fewChunks(),
    virtualModules({ 'build:id': id, 'build:facts': facts, ...solverModules(solver) }),
  ],
});
const boot = await bundleBoot();
const notices = thirdPartyNotices(Object.keys(metafile.inputs));

const files = new Map<string, string | Uint8Array>([
  [NOTICES, notices],
  boot,
  ...pageFiles(prerendered.pages, pageAssets(metafile, boot[0]), address),
  ...manifestFiles(),
  [PREVIEW, pngOf(prerendered.preview)],
  [SINGLE_FILE, await singleFile({ id, facts, worker: solver.worker, wasm: solver.full, notices })],
]);
for (const { path, contents } of outputFiles) files.set(`assets/${basename(path)}`, contents);
for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
  for (const [name, source] of Object.entries(PUBLIC_SCRIPTS)) {
    if (source === entryPoint) files.set(name, `export * from './assets/${basename(output)}';\n`);
  }
}
files.set(ELEMENT_ZIP, elementZip(files, metafile, PUBLIC_SCRIPTS[ELEMENT_SCRIPT]));

clearDist();
for (const [path, contents] of files) {
  mkdirSync(dirname(join(distDir, path)), { recursive: true });
  writeFileSync(join(distDir, path), contents);
}
writeDeclarations();
// Last, since it lists all that is there.
const release = Object.entries(readTree(distDir));
writeFileSync(join(distDir, SERVICE_WORKER), await serviceWorker(release));
console.log(`Built ${distDir}`);
