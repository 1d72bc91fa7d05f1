/** Someone else's page with the element on it. */
import type { Locator, Page } from '@playwright/test';
import type { NQueensElement } from '../../element/index.ts';
import { CONTENT_SECURITY_POLICY } from '../../scripts/server.ts';

/** Opens someone else's page, and returns the list of files that it has asked for. */
export async function host(page: Page, body: string, css = ''): Promise<string[]> {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const headers = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
  const head = `<link rel="icon" href="data:,"><link rel="stylesheet" href="host.css">
    <script type="module" src="nqueens-element.js"></script>`;
  await page.route('**/host.css', (route) => route.fulfill({ contentType: 'text/css', body: css }));
  await page.route('**/host.html', (route) =>
    route.fulfill({
      headers,
      contentType: 'text/html',
      body: `<!doctype html>${head}<body>${body}`,
    }),
  );
  await page.goto('host.html');
  await page.evaluate(() => customElements.whenDefined('n-queens').then(() => {}));
  return requests;
}

/** Loads these elements, wherever they are, and waits for their answers. */
export function allReady(elements: Locator): Promise<unknown> {
  return elements.evaluateAll((all: NQueensElement[]) =>
    Promise.all(all.map(({ ready }) => ready)),
  );
}
