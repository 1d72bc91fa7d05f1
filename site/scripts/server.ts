/** A plain file server on loopback, for `make serve`, the tests and the benchmarks. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';
import { distDir } from './paths.ts';

/** The strictest policy that the site promises to run under. */
export const CONTENT_SECURITY_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
  "img-src 'self' data: blob:";

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.zip': 'application/zip',
};

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string;
}

export interface ServerOptions {
  /** The default is the built site. */
  folder?: string;
  /** The default is any free port. */
  port?: number;
  /** The path that the site lies under, with a slash at each end. */
  base?: string;
  /** Sees each reply before it is sent, and may change it. The path is relative to the base. */
  intercept?(path: string, reply: Reply): void | Promise<void>;
}

export interface Server {
  url: string;
  close(): Promise<void>;
}

export async function serve({
  folder = distDir,
  port = 0,
  base = '/',
  intercept,
}: ServerOptions = {}): Promise<Server> {
  const read = (path: string) => readFile(join(folder, path)).catch(() => undefined);
  const server = createServer(async (request, response) => {
    const pathname = posix.normalize((request.url ?? '/').replace(/\?.*/, ''));
    const below = pathname.startsWith(base) ? pathname.slice(base.length) : undefined;
    const path = below?.replace(/^$|\/$/, '$&index.html');
    const body = path && (await read(path));
    const reply: Reply = {
      status: body ? 200 : 404,
      headers: {
        'Content-Type': TYPES[extname(path ?? '')] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        // So that the Embed page's snippet works in a page on another port.
        'Access-Control-Allow-Origin': '*',
      },
      body: body || 'Not found',
    };
    // As static hosts do, it adds the slash to a folder, and shows the site's own page for a miss.
    if (!body && path && (await read(`${path}/index.html`))) {
      reply.status = 301;
      reply.headers.Location = `${pathname}/`;
    } else if (!body && request.headers['sec-fetch-dest'] === 'document') {
      reply.headers['Content-Type'] = String(TYPES['.html']);
      reply.body = (await read('404.html')) ?? reply.body;
    }
    if (path) await intercept?.(path, reply);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
