/** What MDN's compatibility data says of the oldest browsers. */
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../../../scripts/oldest-browsers.ts';

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version: string, limit: string) =>
  version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

function holdsIn(version: string, support: SimpleSupportStatement): boolean {
  const { version_added: added, version_removed: removed } = support;
  if (!added || support.flags || support.alternative_name) return false;
  return isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/** The oldest browsers that lack a feature. The build adds the prefixes of CSS, but not those of scripts. */
export function lackedBy(feature: Identifier, { prefixed = false } = {}): string[] {
  const support = feature.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST_BROWSERS)
    .filter(
      ([name, version]) =>
        ![support[name as keyof typeof OLDEST_BROWSERS] ?? []]
          .flat()
          .some((statement) => (prefixed || !statement.prefix) && holdsIn(version, statement)),
    )
    .map((browser) => browser.join(' '));
}

export const childrenOf = (parent: Identifier | undefined) =>
  Object.entries(parent ?? {}).filter(([key]) => key !== '__compat') as [string, Identifier][];

export interface Api {
  /** Like `fetch`, `AbortSignal.any` or `Array.toSorted`, whether static or not. */
  name: string;
  lackedBy: string[];
}

/** Every global and every member of one, but not their options and events. */
export function apis(): Api[] {
  const below = (parent: Identifier | undefined, prefix: string): Api[] =>
    childrenOf(parent).flatMap(([key, feature]) => {
      const member = key.replace(/_static$/, '');
      if (!/^[a-z\d]+$/i.test(member) || prefix.endsWith(`${member}.`)) return [];
      const name = prefix + member;
      const members = /^[A-Z]/.test(member) ? below(feature, `${name}.`) : [];
      return [{ name, lackedBy: lackedBy(feature) }, ...members];
    });
  return [
    ...below(mdn.api, ''),
    ...below(mdn.javascript.builtins, ''),
    ...below(mdn.webassembly.api, 'WebAssembly.'),
  ];
}
