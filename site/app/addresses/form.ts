/**
 * The hosted site's addresses, as in `es/race/#?v=1&n=5`. State stays in the fragment, which
 * browsers send to no server.
 */
import { LANGUAGES } from '../../element/i18n/translator.ts';
import { readHash } from './hash.ts';
import { type Address, HOME, isManual } from './parts.ts';

/** Every script is in `assets/`. */
export const SITE_ROOT = new URL('../', import.meta.url).href;

/** A visitor who came to `index.html` by name may be on a host that serves no folders. */
const INDEX = globalThis.location?.pathname.endsWith('/index.html') ? 'index.html' : '';

/** Undefined for an address that is outside the site, or names a file other than a page. */
export function readAddress({ origin, pathname, hash }: URL | Location): Address | undefined {
  const path = (origin + pathname).replace(/(\/index\.html|\/)*$/, '/');
  if (!path.startsWith(SITE_ROOT)) return undefined;
  const folders = path.slice(SITE_ROOT.length).split('/').filter(Boolean);
  if (folders.at(-1)?.includes('.')) return undefined;
  const language = LANGUAGES.find((tag) => tag === folders[0]);
  if (hash.startsWith('#/')) return { ...readHash(hash), language };
  const [, anchor = '', query = ''] = /^#([^?]*)\??(.*)/s.exec(hash) ?? [];
  return { page: folders.slice(language ? 1 : 0).join('/') || HOME, anchor, query, language };
}

/** Where a page's `index.html` is, below the root. The manual is in English only. */
export function folderOf({ page, language = 'en' }: Pick<Address, 'page' | 'language'>): string {
  const prefix = language === 'en' || isManual(page) ? '' : `${language}/`;
  return page === HOME ? prefix : `${prefix}${page}/`;
}

export function writeAddress(address: Address): string {
  const fragment = address.anchor + (address.query && `?${address.query}`);
  return SITE_ROOT + folderOf(address) + INDEX + (fragment && `#${fragment}`);
}
