/** Addresses wholly in the fragment, as in `#/learn/race?v=1&n=5`: released links, and the single file's. */
import { type Address, HOME } from './parts.ts';

export function readHash(hash: string): Address {
  const [, path = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const name = path.replace(/^learn\/(?=lesson|race)/, '') || HOME;
  const [, page = name, anchor = ''] = /^(lesson|docs\/[^/]+)\/(.+)/.exec(name) ?? [];
  return { page, anchor, query };
}

export function writeHash({ page, anchor, query }: Address): string {
  const path = page === 'lesson' || page === 'race' ? `learn/${page}` : page;
  return `#/${path}${anchor && `/${anchor}`}${query && `?${query}`}`;
}
