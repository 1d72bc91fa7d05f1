/** What `make package` gives, used from folders outside the checkout. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { expect, type Page, test } from '@playwright/test';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import project from '../package.json' with { type: 'json' };
import { siteDir } from '../scripts/paths.ts';
import { GO_APP, GO_MODULE, SERVER_APP, WEB_APP, writeProject } from './support/consumers.ts';
import {
  buildRelease,
  commitWorkingTree,
  NPM_INSTALL,
  outsideEnv,
  run,
} from './support/release.ts';

/** The two pre-bundle dependencies with different tools. Both run on Node 20. */
const VITES = { vite7: '7.3.8', vite8: '8.4.5' };
const NOTICES = 'THIRD-PARTY-NOTICES.txt';
const BUILD_MS = 900_000;

let root: string;
let origin: string;
let releaseDir: string;
let app: string;

const released = (suffix: string) => join(releaseDir, `nqueens-${project.version}${suffix}`);
const node = (source: string) => run(app, ['node', '--input-type=module', '--eval', source]);

async function expectWorkingApp(page: Page, viteArgs: string[]): Promise<void> {
  const server = spawn('node', [...viteArgs, '--host', '127.0.0.1'], {
    cwd: app,
    env: outsideEnv(),
  });
  const exited = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (data) => {
      output += stripVTControlCharacters(String(data));
    });
  }
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
  try {
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(address);
    await page.goto(String(output.match(address)));
    await expect(page.locator('#answers')).toContainText('6 92 1Q2/3Q/Q3/2Q1', { timeout: 60_000 });
    await expect(page.locator('.queen')).toHaveCount(6);
    expect(complaints).toEqual([]);
  } finally {
    server.kill();
    await exited;
  }
}

test.describe('the packages', { tag: '@full' }, () => {
  // After a failure the rest are skipped, since each would build the release again.
  test.describe.configure({ mode: 'serial', timeout: 180_000 });

  test.beforeAll(async () => {
    test.setTimeout(BUILD_MS);
    root = mkdtempSync(join(tmpdir(), 'nqueens-release-'));
    origin = join(root, 'origin');
    await commitWorkingTree(origin);
    releaseDir = await buildRelease(origin, join(root, 'first'), '022', 'UTC');
    app = writeProject(join(root, 'app'), WEB_APP);
    const vites = Object.entries(VITES).map(([alias, version]) => `${alias}@npm:vite@${version}`);
    await run(app, ['npm', 'install', ...NPM_INSTALL, released('.tgz'), ...vites]);
  });

  test.afterAll(() => rmSync(root, { recursive: true, force: true }));

  test('the tarball has each wasm once, the notices and the manifest', () => {
    const installed = join(app, 'node_modules/nqueens');
    const read = (path: string) => readFileSync(join(installed, path), 'utf8');
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
    expect(files.filter((path) => /solver-(core|full)/.test(path)).sort()).toEqual([
      'wasm/solver-core.js',
      'wasm/solver-full.js',
    ]);
    expect(read(NOTICES)).toMatch(/The Go Authors.*\nlit-html \d/s);
    const { modules } = JSON.parse(read(JSON.parse(read('package.json')).customElements));
    expect(modules[0].declarations).toContainEqual(
      expect.objectContaining({ tagName: 'n-queens' }),
    );
    expect(files).toContain(modules[0].path);
  });

  test('Node solves and counts on every core, and then exits by itself', async () => {
    const output = await node(`
      import { count, format, solutions, solve } from 'nqueens';
      let threads = 0;
      process.on('worker', () => threads++);
      console.log(String(await solve(8)), await count(12));
      await solve(8.5).catch(({ code }) => console.log(code));
      const stop = new AbortController();
      await count(22, { signal: stop.signal, onProgress: () => stop.abort('stopped') })
        .catch(console.log);
      console.log(threads >= Math.min(2, ${availableParallelism()}));
      console.log(await format([1, 3, 0, 2], 'fen'));
      // A listing that is left open must not keep the program alive either.
      await solutions(20).next();`);
    expect(output).toMatch(/^0,4,7,5,2,6,1,3 14200n\ninvalid-input\nstopped\ntrue\n1Q2\/3Q/);
  });

  test('Node can import the element, as when rendering on a server', async () => {
    const output = await node(
      `console.log(typeof (await import('nqueens/element')).NQueensElement)`,
    );
    expect(output).toBe('function\n');
  });

  for (const format of ['cjs', 'esm'] as const) {
    for (const minify of [false, true]) {
      const name = minify ? `minified-${format}` : format;

      test(`a server bundled by esbuild runs alone in another folder: ${name}`, async () => {
        const dir = writeProject(join(root, `server-${name}`), SERVER_APP);
        await run(dir, ['npm', 'install', ...NPM_INSTALL, released('.tgz')]);
        const script = format === 'esm' ? 'server.mjs' : 'server.js';
        const { warnings } = await build({
          absWorkingDir: dir,
          entryPoints: ['server.js'],
          outfile: `out/${script}`,
          bundle: true,
          platform: 'node',
          format,
          minify,
        });
        expect(warnings).toEqual([]);
        const moved = join(root, `moved ${name}`);
        renameSync(join(dir, 'out'), moved);
        rmSync(dir, { recursive: true });
        expect(await run(moved, ['node', script])).toBe(
          '365596n 1Q2/3Q/Q3/2Q1 w - - 0 1\n function\n',
        );
      });
    }
  }

  test('the types accept an app and refuse misuse', async () => {
    const tsc = [join(siteDir, 'node_modules/.bin/tsc'), '--noEmit', '--strict'];
    for (const module of ['nodenext', 'preserve']) {
      await run(app, [...tsc, '--module', module, '--target', 'es2022', 'main.ts', 'misuse.ts']);
    }
  });

  for (const [alias, version] of Object.entries(VITES)) {
    const vite = `node_modules/${alias}/bin/vite.js`;

    test(`a Vite ${version} app works in development`, async ({ page }) => {
      const cache = join(app, 'node_modules/.vite');
      rmSync(cache, { recursive: true, force: true });
      await expectWorkingApp(page, [vite]);
      expect(readdirSync(join(cache, 'deps')), 'it was pre-bundled').toContain('nqueens.js');
    });

    test(`a Vite ${version} app works when built`, async ({ page }) => {
      await run(app, ['node', vite, 'build']);
      await expectWorkingApp(page, [vite, 'preview']);
    });
  }

  test('the zip holds the whole site', () => {
    const dist = join(releaseDir, '../site/dist');
    const files = unzipSync(readFileSync(released('-site.zip')));
    const built = readdirSync(dist, { recursive: true, withFileTypes: true });
    expect(Object.keys(files)).toHaveLength(built.filter((entry) => entry.isFile()).length);
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', NOTICES]));
    for (const [path, bytes] of Object.entries(files)) {
      expect(readFileSync(join(dist, path)).equals(bytes), path).toBe(true);
    }
  });

  test('each command line is for its system, with a notice for each module in it', async () => {
    for (const os of ['linux', 'darwin', 'windows']) {
      for (const arch of ['amd64', 'arm64']) {
        const dir = join(root, `${os}-${arch}`);
        await run(root, ['unzip', '-q', released(`-${os}-${arch}.zip`), '-d', dir]);
        const name = os === 'windows' ? 'nqueens.exe' : 'nqueens';
        const info = await run(dir, ['go', 'version', '-m', name]);
        expect(info).toMatch(new RegExp(`GOARCH=${arch}\n.*GOOS=${os}\n`, 's'));
        const linked = [...info.matchAll(/\tdep\t(\S+)\t(\S+)/g)].map((m) => `${m[1]} ${m[2]}`);
        const notices = readFileSync(join(dir, NOTICES), 'utf8');
        expect(notices.match(/^\S+ v\S+(?=\n=+\n)/gm)).toEqual(linked);
      }
    }
  });

  test('the command line runs as unpacked', async () => {
    const arch = process.arch === 'x64' ? 'amd64' : process.arch;
    await run(root, ['unzip', '-q', released(`-${process.platform}-${arch}.zip`), '-d', 'cli']);
    expect(await run(root, ['cli/nqueens', 'count', '8'])).toBe('92\n');
  });

  test('the Go module can be fetched from a git URL', async () => {
    const dir = writeProject(join(root, 'go-app'), GO_APP);
    const toolchain = (await run(dir, ['go', 'env', 'GOROOT'])).trim();
    const cache = (await run(dir, ['go', 'env', 'GOMODCACHE'])).trim();
    const env = {
      // A module cache of its own, which may not keep an earlier commit; other modules come from
      // the usual one.
      GOMODCACHE: join(root, 'go-modules'),
      GOFLAGS: '-modcacherw',
      GOPROXY: pathToFileURL(join(cache, 'cache/download')).href,
      GOSUMDB: 'off',
      GOPRIVATE: GO_MODULE,
      GOTOOLCHAIN: 'local',
      GIT_ALLOW_PROTOCOL: 'file',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${pathToFileURL(origin)}.insteadOf`,
      GIT_CONFIG_VALUE_0: `https://${GO_MODULE}`,
    };
    const go = join(toolchain, 'bin/go');
    await run(dir, [go, 'get', `${GO_MODULE}/solver@main`], env);
    expect(await run(dir, [go, 'run', '-trimpath', '.'], env)).toBe('92 <nil>\n');
  });

  test('a second build, in another folder, time zone and umask, is identical', async () => {
    test.setTimeout(BUILD_MS);
    const again = await buildRelease(origin, join(root, 'deeper/second'), '077', 'Asia/Kolkata');
    const names = readdirSync(releaseDir);
    expect(names).toHaveLength(9);
    expect(readdirSync(again)).toEqual(names);
    const same = (name: string) =>
      readFileSync(join(again, name)).equals(readFileSync(join(releaseDir, name)));
    expect(names.filter((name) => !same(name))).toEqual([]);
  });
});
