import { test as base, type Page } from '@playwright/test';
import type { NQueensError } from '../../lib/index.ts';
import { type Server, type ServerOptions, serve } from '../../scripts/server.ts';
import { openApi } from './spy.ts';

interface Fixtures {
  /** Opens the API afresh in `page`, from a server of the test's own. */
  host(options: ServerOptions): Promise<void>;
}

/** Tests whose `page` has the globals `api` and `spy`, and which fail on an uncaught error there. */
export const test = base.extend<Fixtures>({
  async page({ page, baseURL }, use) {
    const uncaught: Error[] = [];
    page.on('pageerror', (error) => uncaught.push(error));
    await openApi(page, String(baseURL));
    await use(page);
    base.expect(uncaught).toEqual([]);
  },
  async host({ page }, use) {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = await serve(options);
      servers.push(server);
      await openApi(page, server.url);
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

export const { expect } = test;

type Rejection = Pick<NQueensError, 'code' | 'message' | 'detail'>;

/** The Error that a call rejects with. The call is source text, since much of it is ill-typed. */
export function rejection(page: Page, call: string): Promise<Rejection> {
  return page.evaluate(`api.${call}.then(
    (value) => { throw new Error('resolved to ' + value); },
    (error) => error instanceof Error && { code: error.code, message: error.message, detail: error.detail },
  )`);
}
