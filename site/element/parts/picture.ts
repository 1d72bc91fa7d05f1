import { html } from 'lit';
import { conflicts } from '../../lib/index.ts';
import type { BoardView, Square } from '../board/view.ts';
import type { Translator } from '../i18n/translator.ts';
import type { ModeHost } from '../mode.ts';
import { impossibleNotice } from './notices.ts';
import { pictureMessages } from './picture-messages.ts';

export type FullProblem = ModeHost['problem'];

/** A problem and its solution, in a form that costs nothing more for ten million queens. */
export interface Picture {
  readonly problem: FullProblem;
  readonly columns: ArrayLike<number> | null;
  /** The given queens that attack each other. */
  readonly attacks: readonly (readonly [Square, Square])[];
}

export const isConstrained = ({ queens, blocked }: FullProblem) =>
  queens.length + blocked.length > 0;

/** Pictures an answer. If there is no solution, asks whether the givens are the reason. */
export async function pictureOf(
  problem: FullProblem,
  columns: Picture['columns'],
  signal: AbortSignal,
): Promise<Picture> {
  const found = !columns && problem.queens.length > 1 ? await conflicts(problem, { signal }) : [];
  return { problem, columns, attacks: found.map(({ a, b }) => [a, b]) };
}

export function queensOf({ problem, columns }: Picture): readonly Square[] {
  return columns ? Array.from(columns, (column, row) => [row, column]) : problem.queens;
}

export function viewOf(picture: Picture): BoardView {
  const { n, queens: given, blocked } = picture.problem;
  const givenRows = new Set(given.map(([row]) => row));
  const queens = queensOf(picture).filter(([row]) => !givenRows.has(row));
  return { size: n, queens, given, blocked, lines: picture.attacks };
}

/** Why a picture has no solution. */
export function noSolutionNotice({ problem, attacks: [attack] }: Picture, translator: Translator) {
  if (!isConstrained(problem)) return impossibleNotice(problem.n, translator);
  const say = translator.speaker(pictureMessages);
  if (!attack) return html`<p>${say('noCompletion')}</p>`;
  const [[row, column], [otherRow, otherColumn]] = attack;
  return html`<p>${say('attack', { row, column, otherRow, otherColumn })}</p>`;
}

/** Defines `<nq-zoom-board>`, which only large boards need. */
export const loadZoomBoard = () => import('./zoom/zoom-board.ts');
