import type { Page } from '@playwright/test';

export interface Host {
  /** Its heading in docs/embedding.md. */
  name: string;
  /** Its folder in sites/, which holds a site that knows nothing of the element. */
  folder: string;
  /** Builds the site into `out`, to be served at HOST_URL. */
  build: string;
  /** The page that the snippets put the element on. */
  page: string;
  /** The host's own shortcut for the next page, if it has one. */
  nextPageKey?: string;
  /** Whether its links swap the content and keep the document. */
  swapsContent: boolean;
  switchTheme(page: Page, to: 'light' | 'dark'): Promise<void>;
}

/** For a switch that goes round light, dark and automatic, and writes its state in an attribute. */
async function cycleTheme(page: Page, toggle: string, wanted: string): Promise<void> {
  for (let clicks = 0; clicks < 3; clicks++) {
    await page.locator(`${toggle}:visible`).click();
    if (await page.locator(wanted).count()) return;
  }
  throw new Error(`${toggle} never led to ${wanted}`);
}

export const HOSTS: Host[] = [
  {
    name: 'MkDocs Material',
    folder: 'mkdocs',
    build: 'mkdocs build --strict --site-dir out',
    page: 'guide/queens/',
    nextPageKey: 'n',
    swapsContent: true,
    switchTheme: (page) => page.locator('label[title="Switch theme"]:visible').click(),
  },
  {
    name: 'Sphinx',
    folder: 'sphinx',
    build: 'sphinx-build --fail-on-warning . out',
    page: 'guide/queens.html',
    nextPageKey: 'ArrowRight',
    swapsContent: false,
    switchTheme: (page, to) => cycleTheme(page, '.theme-toggle', `body[data-theme=${to}]`),
  },
  {
    name: 'Hugo',
    folder: 'hugo',
    build: 'hugo --baseURL "$HOST_URL" --destination out',
    page: 'guide/queens/',
    nextPageKey: 'ArrowRight',
    swapsContent: false,
    switchTheme: (page) => page.getByRole('button', { name: 'Switch theme' }).click(),
  },
  {
    name: 'mdBook',
    folder: 'mdbook',
    build: 'mdbook build --dest-dir out',
    page: 'guide/queens.html',
    nextPageKey: 'ArrowRight',
    swapsContent: false,
    async switchTheme(page, to) {
      await page.getByRole('button', { name: 'Change theme' }).click();
      await page.getByRole('menuitem', { name: to === 'dark' ? 'Navy' : 'Light' }).click();
      await page.keyboard.press('Escape');
    },
  },
  {
    name: 'Docusaurus',
    folder: 'docusaurus',
    build: 'docusaurus build --no-minify --out-dir out',
    page: 'guide/queens/',
    swapsContent: true,
    switchTheme: (page) => page.getByRole('button', { name: /dark and light mode/ }).click(),
  },
];
