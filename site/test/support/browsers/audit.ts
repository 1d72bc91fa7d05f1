/** Finds the features in built scripts and style sheets that one of the oldest browsers lacks. */
import type { Identifier } from '@mdn/browser-compat-data';
import { apis, childrenOf, lackedBy, mdn } from './compatibility.ts';

const captures = (text: string, pattern: RegExp) =>
  new Set([...text.matchAll(pattern)].map(([, name = '']) => name));

const memberOf = (name: string) => name.split('.').pop() ?? '';

const APIS = apis();
const NEWER = new Set(APIS.filter((api) => api.lackedBy.length > 0).map((api) => api.name));
const OLDER_MEMBERS = new Set(
  APIS.filter((api) => !NEWER.has(api.name)).map((api) => memberOf(api.name)),
);

/**
 * Finds `Name`, `Name.member`, and `.member` on any object. Without types, the last can only be a name
 * that no older API has too, and that is not a common word.
 */
export function newerApis(script: string): string[] {
  const globals = captures(
    script,
    /(?:^|new |instanceof |typeof |extends |[=(,;{?!&|])([A-Z]\w{3,}|[a-z]{3,}[A-Z]\w+(?=\())/g,
  );
  const statics = captures(script, /\b([A-Z]\w+\.\w+)/g);
  const members = captures(script, /\.([a-z]+[A-Z]\w*|role(?==[^=])|popover\b|bytes(?=\(\)))/g);
  const found = [...NEWER].flatMap((name) => {
    if (globals.has(name.replace(/^Window\./, '')) || statics.has(name)) return [name];
    // The members of a newer interface are out of reach without it.
    const owner = name.slice(0, Math.max(name.lastIndexOf('.'), 0));
    const member = memberOf(name);
    return !NEWER.has(owner) && !OLDER_MEMBERS.has(member) && members.has(member)
      ? [`.${member}`]
      : [];
  });
  return [...new Set(found)].sort();
}

const descendantsOf = (parent: Identifier | undefined): [string, Identifier][] =>
  childrenOf(parent).flatMap((child) => [child, ...descendantsOf(child[1])]);

const CSS_FUNCTIONS = new Map(descendantsOf(mdn.css.types).reverse());

/** Finds at-rules, selectors, properties and their keywords, functions and units, in a minified sheet, but not those of one vendor. */
export function newerCss(sheet: string): string[] {
  const { properties, selectors, types } = mdn.css;
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => {
    const lacking = feature !== undefined && lackedBy(feature, { prefixed: true }).length > 0;
    if (lacking) found.add(name);
    return lacking;
  };
  for (const name of captures(sheet, /@([a-z-]+)/g)) check(`@${name}`, mdn.css['at-rules']?.[name]);
  for (const selector of captures(sheet, /(?:^|(?<=[{};]))([^@{};][^{};]*)\{/g)) {
    for (const name of captures(selector, /:([a-z][a-z-]*)/g)) check(`:${name}`, selectors?.[name]);
  }
  for (const [, property = '', value = ''] of sheet.matchAll(
    /[{;](?!-\w)([a-z-]+):([^;{}]*)(?=[;}])/g,
  )) {
    if (check(property, properties?.[property])) continue;
    for (const word of captures(value, /(?<![\w-])([a-z][a-z-]*)/g)) {
      check(`${property}: ${word}`, properties?.[property]?.[word]);
    }
    for (const name of captures(value, /([a-z-]+)\(/g)) check(`${name}()`, CSS_FUNCTIONS.get(name));
    for (const unit of captures(value, /\d([a-z]+)\b/g)) check(unit, types?.length?.[unit]);
    if (value.includes('(from ')) check('relative colours', types?.color?.rgb?.relative_syntax);
  }
  return [...found].sort();
}
