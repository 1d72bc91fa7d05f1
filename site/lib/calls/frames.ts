import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Square } from '../types/core.ts';
import type { Message } from '../types/text.ts';

/** One board of a figure. */
export interface Frame {
  /** A square picture, with no ground or caption. */
  readonly svg: string;
  /** The share of its width that lies left of the board, and of its height under it. */
  readonly gutter: number;
  /** Names the step of a filmstrip. */
  readonly title?: Message;
  /** The text alternative, a sentence at a time. The first says how squares are named. */
  readonly alt: readonly Message[];
  readonly queens: readonly Square[];
}

export interface Frames {
  readonly frames: readonly Frame[];
  /** How many go in a row. */
  readonly across: number;
}

/** The boards of the figure that the attributes describe, for a page to lay out. */
export async function frames(
  attributes: Readonly<Record<string, string>>,
  options?: CallOptions,
): Promise<Frames> {
  const { request, signal } = prepare('frames', attributes, options, ['signal']);
  return ask(request, signal);
}
