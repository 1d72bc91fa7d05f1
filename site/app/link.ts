/** The state in a link: `v=1&name=value`, whose names and values are the element's attributes. */
import { PROBLEM_ATTRIBUTES } from '../element/mode.ts';
import { MODES, type ModeName } from '../element/modes/index.ts';

const LINK_VERSION = '1';

export interface Link {
  readonly attributes: ReadonlyMap<string, string>;
  /** What had to be left out: all of a link from another version, or some unknown names. */
  readonly damage?: { readonly version: string } | { readonly names: string };
}

export function attributesOf(mode: ModeName): readonly string[] {
  return [...PROBLEM_ATTRIBUTES, ...MODES[mode].options];
}

/** A link typed without a version is taken to be of the first. Values are the mode's to judge. */
export function readQuery(query: string, known: readonly string[]): Link {
  const attributes = new Map(new URLSearchParams(query));
  const version = attributes.get('v') ?? '1';
  if (version !== LINK_VERSION) return { attributes: new Map(), damage: { version } };
  attributes.delete('v');
  const unknown = [...attributes.keys()].filter((name) => !known.includes(name));
  for (const name of unknown) attributes.delete(name);
  return unknown.length > 0
    ? { attributes, damage: { names: unknown.join(', ') } }
    : { attributes };
}

export function writeQuery(attributes: ReadonlyMap<string, string>): string {
  if (attributes.size === 0) return '';
  const query = new URLSearchParams([['v', LINK_VERSION], ...attributes]);
  // Commas are safe in a fragment, and keep lists of squares readable.
  return query.toString().replaceAll('%2C', ',');
}
