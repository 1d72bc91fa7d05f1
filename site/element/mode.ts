// The contract between the <n-queens> shell and the modes that it loads.
import type { Problem } from '../lib/types/core.ts';
import type { Square } from './board/view.ts';
import type { Translator } from './i18n/translator.ts';
import type { ModeOption } from './modes/index.ts';

/** The attributes that every mode reads, through `ModeHost.problem`. */
export const PROBLEM_ATTRIBUTES = ['n', 'queens', 'blocked'] as const;

export type ProblemAttribute = (typeof PROBLEM_ATTRIBUTES)[number];

/** New values for attributes. Null removes one. */
export type Attributes = Partial<Record<ModeOption | ProblemAttribute, string | null>>;

/** The detail of the element's `change` event. */
export interface Change {
  readonly attributes: Attributes;
  /** One of many small steps, which a history should not keep one by one. */
  readonly transient: boolean;
}

/** What a mode may ask of its element. */
export interface ModeHost {
  /** The size asked for, as it was written. It may be nonsense: only the solver judges it. */
  n: number | string;
  /** `n` with the `queens` and `blocked` attributes, just as unjudged. */
  readonly problem: Required<Exclude<Problem, number>>;
  readonly translator: Translator;
  /** Where files may be dropped. */
  readonly dropZone: Node;
  /** The first solution of an empty board, where the page knows it before the solver arrives. */
  readonly firstSolution: readonly number[] | undefined;
  /** The address of this mode with these attributes, where the page has one to share. */
  readonly linkTo: ((attributes: Attributes) => string) | undefined;
  /** False while the element is drawn only in case the page is printed. Costly extras wait for it. */
  readonly seen: boolean;
  getAttribute(name: keyof Attributes): string | null;
  hasAttribute(name: 'readonly'): boolean;
  /** An attribute as the page wrote it, or null if it is absent or only the element has set it. */
  written(name: keyof Attributes): string | null;
  /** Whether `controls` and `readonly` leave this group of controls on show. */
  offers(group: string): boolean;
  /**
   * Records a visitor's choice. The attributes are a mode's whole lasting state, so this sets
   * them, which loads the mode again, and tells the page with a `change` event.
   */
  change(attributes: Attributes, transient?: boolean): void;
  dispatchEvent(event: Event): boolean;
  requestUpdate(): void;
}

/** One mode running in one element. */
export interface Mode {
  /** The queens on show. */
  readonly queens: readonly Square[];
  /** Resolves, and never rejects, when the board last asked for has its answer. */
  readonly settled: Promise<unknown>;
  /** Called at the start, and once for each batch of changes to the host's attributes. */
  load(): void;
  /** If present, called instead of `load` for each option that is set or removed. */
  optionChanged?(name: ModeOption): void;
  /** Called if the element is seen only after the mode has started. */
  cameIntoSight?(): void;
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
