/** The description of a diagram, for `format`. */
import type { Square, Strategy } from './core.ts';
import type { StepKind } from './trace.ts';

export type FigureFormat = 'svg' | 'tikz' | 'latex';

/**
 * The attributes of `<n-queens mode="figure">`. A list may also be given as its attribute's text.
 * Squares count from 0, whatever the coordinates.
 */
export interface Figure {
  /** Needed only to tell a figure of nothing but queens and blocked squares from a problem. */
  mode?: 'figure';
  n: number;
  /** Legal or not. A filmstrip's search is given them. */
  queens?: readonly Square[] | string;
  blocked?: readonly Square[] | string;
  highlight?: readonly Square[] | string;
  /** Shades the empty squares that a queen attacks. */
  attacked?: boolean;
  /** Joins the queens that attack each other. */
  conflicts?: boolean;
  arrows?: readonly (readonly [from: Square, to: Square])[] | string;
  /** Of up to four characters each. */
  labels?: readonly (readonly [square: Square, text: string])[] | string;
  /** The default is none. */
  coordinates?: '0' | '1' | 'a1';
  caption?: string;
  /** Replaces the text alternative, which is otherwise made from the position. */
  alt?: string;
  monochrome?: boolean;

  /** This or `steps` makes the figure a filmstrip. */
  strategy?: Exclude<Strategy, 'construct'>;
  /** Both ends count, and step 1 is the first. The default is up to the first solution. */
  steps?: readonly [from: number, to: number] | string;
  only?: readonly StepKind[] | string;
  seed?: number | bigint;
  /** The number of boards in a row. */
  across?: number;
}
