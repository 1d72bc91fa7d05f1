import { PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import { ALL_OPTIONS, MODES, type ModeName } from '../../element/modes/index.ts';
import type { NQueensElement } from '../../element/n-queens.ts';
import { PRESENTATION_ATTRIBUTES } from '../../element/presentation.ts';

/** Every attribute of the element, and so all that a link to a frame or to the builder may carry. */
export const ELEMENT_ATTRIBUTES: readonly string[] = [
  ...new Set([
    'mode',
    ...PROBLEM_ATTRIBUTES,
    'position',
    'lang',
    ...PRESENTATION_ATTRIBUTES,
    ...ALL_OPTIONS,
  ]),
];

export type Chosen = ReadonlyMap<string, string>;

/** New values for attributes. Null removes one. */
export type Changes = Readonly<Record<string, string | null>>;

export function withChanges(chosen: Chosen, changes: Changes): Chosen {
  const next = new Map(chosen);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) next.delete(name);
    else next.set(name, value);
  }
  // The mode comes first, as an author would write it.
  return new Map([...next].sort(([a], [b]) => Number(b === 'mode') - Number(a === 'mode')));
}

export const modeOf = (chosen: Chosen): ModeName =>
  (Object.keys(MODES) as ModeName[]).find((name) => name === chosen.get('mode')) ?? 'board';

/** What means the same in one mode as in others. */
export function commonTo(mode: string): string[] {
  const problem = { check: [], schedule: ['n'] }[mode] ?? ['n', 'position', 'queens', 'blocked'];
  return ['theme', 'lang', 'coordinates', ...problem];
}

/** The choices in another mode: what the two have in common, over what was chosen there `earlier`. */
export function inMode(mode: string | null, chosen: Chosen, earlier: Chosen = new Map()): Chosen {
  const common = commonTo(mode ?? 'board').filter((name) =>
    commonTo(modeOf(chosen)).includes(name),
  );
  const carried = Object.fromEntries(common.map((name) => [name, chosen.get(name) ?? null]));
  return withChanges(earlier, { ...carried, mode });
}

export function elementWith(attributes: Chosen): NQueensElement {
  const element = document.createElement('n-queens');
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}
