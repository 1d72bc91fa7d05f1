/** Replaces form.ts in the single file, which has one path for all its pages. */
import { readHash, writeHash } from './hash.ts';
import type { Address } from './parts.ts';

/** A copy opened from a file has no address that another page could use. */
export const SITE_ROOT = location.protocol === 'file:' ? '' : new URL('./', location.href).href;

export function readAddress({ host, pathname, hash }: URL | Location): Address | undefined {
  return host === location.host && pathname === location.pathname ? readHash(hash) : undefined;
}

export const writeAddress = (address: Address): string => writeHash(address);
