/** Runs in Node during the build, with the real solver, and renders each page as it starts. */
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { LANGUAGES, type Language, Translator } from '../../element/i18n/translator.ts';
import { descriptions } from '../about/descriptions.ts';
import { linkIn, PAGE_NAMES } from '../address.ts';
import { folderOf, SITE_ROOT } from '../addresses/form.ts';
import facts from '../facts.ts';
import { layout, windowTitle } from '../layout.ts';
import { manualView } from '../manual/page.ts';
import type { View } from '../page.ts';
import { notFound, PAGES } from '../pages.ts';
import { DEFAULT_COORDINATES } from '../settings.ts';

export { previewImage } from './preview.ts';
export { facts };

export interface BuiltPage {
  /** As in `Address`, or empty for the page that says that there is none. */
  readonly name: string;
  readonly folder: string;
  readonly language: Language;
  readonly title: string;
  /** A page without one is kept out of search engines. */
  readonly description: string | undefined;
  /** `root` is the way from the page to the site's root. */
  body(root: string): string;
}

export interface ManualPage {
  readonly name: string;
  readonly description: string;
  readonly title: string;
  readonly html: string;
}

export async function buildPages(manual: readonly ManualPage[]): Promise<BuiltPage[]> {
  const pages: BuiltPage[] = [];
  for (const language of LANGUAGES) {
    linkIn(language);
    const translator = new Translator(language, DEFAULT_COORDINATES);
    const add = (name: string, view: View, description?: string) => {
      const body = markup(layout(name, view, { translator }));
      pages.push({
        name,
        folder: folderOf({ page: name, language }),
        language,
        title: windowTitle(view, translator),
        description,
        body: (root) => body.replaceAll(SITE_ROOT, root),
      });
    };
    for (const name of PAGE_NAMES) {
      const { page, still } = await PAGES[name]();
      const view = still ? await still(translator) : page(translator, '');
      if (!view) throw new Error(`the page ${name} has nothing to show`);
      add(name, view, name === 'frame' ? undefined : descriptions[language][name]);
    }
    if (language !== 'en') continue;
    for (const page of manual) add(page.name, manualView(page), page.description);
    add('', notFound(translator));
  }
  return pages;
}

/** Without shadow roots, or Lit's markers: in the browser the page is replaced, not hydrated. */
function markup(template: unknown): string {
  const text = collectResultSync(render(template, { elementRenderers: [] }));
  return text.replace(/<!--\/?lit-.*?-->|<\?>/g, '');
}
