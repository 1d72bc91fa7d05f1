// The contract between the <n-queens> shell and the modes that it loads.
import type { Problem } from '../lib/types.ts';
import type { Square } from './board/view.ts';
import type { Translator } from './i18n/translator.ts';

/** Attributes that the shell only passes on, for the modes that know them. */
export const MODE_OPTIONS = ['step', 'panes', 'listing', 'order', 'base', 'labels'] as const;
export type ModeOption = (typeof MODE_OPTIONS)[number];

/** What a mode may ask of its element. */
export interface ModeHost {
  /** The size asked for, as it was written. It may be nonsense: only the solver judges it. */
  n: number | string;
  /** `n` with the `queens` and `blocked` attributes, just as unjudged. */
  readonly problem: Required<Exclude<Problem, number>>;
  readonly translator: Translator;
  getAttribute(name: ModeOption): string | null;
  dispatchEvent(event: Event): boolean;
  requestUpdate(): void;
}

/** One mode running in one element. */
export interface Mode {
  /** The queens on show. */
  readonly queens: readonly Square[];
  /** Resolves, and never rejects, when the board last asked for has its answer. */
  readonly settled: Promise<unknown>;
  /** Called at the start, and whenever the host's `problem` changes. */
  load(): void;
  /** Called whenever an option is set or removed, even if its value stays the same. */
  optionChanged?(name: ModeOption): void;
  /** The children of the element's frame: a `.stage`, and a `.panel` if its layout has one. */
  render(): unknown;
  /** Ends all work, for good. */
  close(): void;
}

/** What a mode's module exports. */
export interface ModeModule {
  readonly styles: readonly string[];
  start(host: ModeHost): Mode;
}
