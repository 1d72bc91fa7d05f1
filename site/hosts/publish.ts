/** Follows a host's instructions in docs/embedding.md, builds its site, and serves it. */
import { exec } from 'node:child_process';
import { appendFile, cp, mkdir, readFile, rm } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { distDir, repoDir, siteDir } from '../scripts/paths.ts';
import { type Server, serve } from '../scripts/server.ts';
import type { Host } from './hosts.ts';
import { snippetsUnder } from './snippets.ts';

/** Where `make test-hosts` installs the generators. Sites lie below it, to find node_modules. */
const cacheDir = join(repoDir, '.cache/hosts');
const PATH = [join(cacheDir, 'tools/bin'), join(cacheDir, 'node_modules/.bin'), process.env.PATH];

async function build(host: Host, folder: string, url: string): Promise<void> {
  const env = { ...process.env, PATH: PATH.join(delimiter), NQUEENS: distDir, HOST_URL: url };
  const run = (command: string) => promisify(exec)(`set -e\n${command}`, { cwd: folder, env });
  await rm(folder, { recursive: true, force: true });
  await cp(join(siteDir, 'hosts/sites', host.folder), folder, { recursive: true });
  for (const { code, file } of snippetsUnder(host.name)) {
    if (file) {
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await appendFile(join(folder, file), `\n${code}`);
    } else await run(code);
  }
  await run(host.build);
}

export async function publish(host: Host): Promise<Server> {
  const folder = join(cacheDir, 'sites', host.folder);
  // The server comes first, since some hosts build their address into the site.
  const server = await serve({
    base: '/project/',
    async intercept(path, reply) {
      const isFolder = path.endsWith('/');
      const file = join(folder, 'out', path, isFolder ? 'index.html' : '');
      const body = await readFile(file).catch(() => undefined);
      reply.status = body ? 200 : 404;
      reply.body = body ?? 'Not found';
      if (isFolder) reply.headers['Content-Type'] = 'text/html; charset=utf-8';
      // The hosts' own themes run inline scripts.
      delete reply.headers['Content-Security-Policy'];
    },
  });
  try {
    await build(host, folder, server.url);
  } catch (error) {
    await server.close();
    throw error;
  }
  return server;
}
