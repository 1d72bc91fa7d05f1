import { wholeNumber } from '../../parts/whole-number.ts';
import type { ModeOption } from '../index.ts';
import { LISTING_LANGUAGES, type ListingLanguage } from './listings/index.ts';

/** In the order in which they are laid out. */
export const PANES = ['board', 'tree', 'stack', 'code'] as const;
export type Pane = (typeof PANES)[number];

/** All that a visitor can choose. All but the speed are attributes of the element too. */
export interface LearnSettings {
  readonly n: number | string;
  /** How many steps have been taken: 0 is the board before the search. */
  readonly step: number;
  readonly panes: readonly Pane[];
  readonly listing: ListingLanguage;
  readonly order: 'rows' | 'columns';
  /** Overrides the element's coordinates, unless it is null. */
  readonly base: 0 | 1 | null;
  readonly labels: 'none' | 'sum' | 'difference';
  /** Steps a second. */
  readonly speed: number;
}

export const DEFAULT_SETTINGS: LearnSettings = {
  n: 8,
  step: 0,
  panes: Object.freeze(PANES),
  listing: 'pseudocode',
  order: 'rows',
  base: null,
  labels: 'none',
  speed: 2,
};

export const LAST_STEP = 999_999_999;

export const CHOICES = {
  listing: LISTING_LANGUAGES,
  order: ['rows', 'columns'],
  base: [0, 1],
  labels: ['none', 'sum', 'difference'],
} as const;

/** The setting that an attribute asks for, or undefined if it makes no sense. */
export function readOption(name: ModeOption<'learn'>, text: string | null) {
  if (text === null) return DEFAULT_SETTINGS[name];
  if (name === 'step') {
    const step = wholeNumber(text);
    return step !== undefined && step <= LAST_STEP ? Number(step) : undefined;
  }
  if (name === 'panes') {
    const words = new Set(text.match(/\S+/g));
    const panes = PANES.filter((pane) => words.has(pane));
    return panes.length === words.size ? Object.freeze(panes) : undefined;
  }
  return CHOICES[name].find((choice) => String(choice) === text.trim());
}

/** The attribute for a setting, or null if it needs none. */
export function writeOption(value: LearnSettings[keyof LearnSettings]): string | null {
  if (Array.isArray(value)) return value.length === PANES.length ? null : value.join(' ');
  return value === null ? null : String(value);
}
