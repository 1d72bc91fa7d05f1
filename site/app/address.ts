/** The site's addresses. */
import { type Link, readLink, writeLink } from './link.ts';

const PATHS = { lesson: 'learn/lesson', race: 'learn/race' };
export type PageName =
  'explore' | 'learn' | 'lesson' | 'race' | 'play' | 'count' | 'check' | 'schedule' | 'embed';
/** A place within a page: the id of a heading, or the attributes of its element. */
export type Place = string | ReadonlyMap<string, string>;

export function hrefTo(page: PageName, place: Place = ''): string {
  const path = page === 'lesson' || page === 'race' ? PATHS[page] : page;
  return typeof place === 'string' ? `#/${path}${place && `/${place}`}` : writeLink(path, place);
}

export const linkedAttributes = (known: readonly string[]): Link => readLink(location.hash, known);

/** Records where the visitor now is, and draws nothing. */
export function recordAddress(page: PageName, place: Place, how: 'push' | 'replace'): void {
  history[`${how}State`](null, '', hrefTo(page, place));
}
