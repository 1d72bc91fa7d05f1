import { html } from 'lit';
import type { Translator } from '../element/i18n/translator.ts';
import type { ModeName } from '../element/modes/index.ts';
import { linkedElement } from './linked-element.ts';
import { type AppMessage, appMessages } from './messages.ts';
import { heading, type Page, type View } from './page.ts';

interface Entry {
  /** Its name in the header, if it is listed there. */
  readonly name?: AppMessage;
  load(): Promise<{ page: Page }>;
}

export const HOME = 'explore';

/** A page that is a heading and one mode. It is part of the first download; the mode's code is not. */
function modePage(mode: Exclude<ModeName, 'board' | 'learn'>): [string, Entry] {
  const page: Page = (translator, rest) => {
    if (rest) return undefined;
    const say = translator.speaker(appMessages);
    const content = html`${heading(say(`${mode}Heading`), say(`${mode}Lead`))}
      ${linkedElement(mode, translator)}`;
    return { title: say(mode), content };
  };
  return [mode, { name: mode, load: async () => ({ page }) }];
}

/** The pages by path, in the header's order: `explore` is at `#/explore`. */
export const PAGES = new Map<string, Entry>([
  modePage('explore'),
  ['learn', { name: 'learn', load: () => import('./learn/visualiser.ts') }],
  ['learn/lesson', { load: () => import('./learn/lesson/page.ts') }],
  ['learn/race', { load: () => import('./learn/race/page.ts') }],
  modePage('play'),
  modePage('count'),
  modePage('check'),
  modePage('schedule'),
  ['embed', { name: 'embed', load: () => import('./embed/page.ts') }],
  ['frame', { load: () => import('./embed/frame.ts') }],
]);

export const isWithin = (path: string, parent: string) => `${path}/`.startsWith(`${parent}/`);

/** Loads the last listed page that holds the path, and never rejects. */
export async function viewAt(path: string, translator: Translator): Promise<View> {
  const say = translator.speaker(appMessages);
  const deadEnd = (title: string, lead: string): View => ({
    title,
    content: html`${heading(title, lead)}
      <p class="intro"><a href="#/${HOME}">${say('backHome')}</a></p>`,
  });
  const notFound = deadEnd(say('notFound'), say('notFoundLead', { address: location.hash }));
  const found = [...PAGES].findLast(([parent]) => isWithin(path, parent));
  if (!found) return notFound;
  const [parent, { load }] = found;
  return load().then(
    ({ page }) => page(translator, path.slice(parent.length + 1)) ?? notFound,
    () => deadEnd(say('loadFailed'), say('loadFailedLead')),
  );
}
