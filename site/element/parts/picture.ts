import { html, nothing } from 'lit';
import { explain, type Reason } from '../../lib/calls/explain.ts';
import { LARGEST_REACH, reach, reachedBy } from '../../lib/calls/reach.ts';
import { conflicts } from '../../lib/index.ts';
import type { Band } from '../board/bands.ts';
import type { BoardView, Square } from '../board/view.ts';
import type { Translator } from '../i18n/translator.ts';
import type { ModeHost } from '../mode.ts';
import { impossibleNotice } from './notices.ts';
import { pictureMessages } from './picture-messages.ts';
import { squareName } from './square-name.ts';

export type FullProblem = ModeHost['problem'];

/** A problem and its solution, in a form that costs nothing more for ten million queens. */
export interface Picture {
  readonly problem: FullProblem;
  readonly columns: ArrayLike<number> | null;
  /** The given queens that attack each other. */
  readonly attacks: readonly (readonly [Square, Square])[];
  /** Any other short reason why there is no solution. */
  readonly reason?: Reason | null;
  /** The squares that the reason's queens attack, given or forced. */
  readonly attacked?: readonly Square[];
}

export const isConstrained = ({ queens, blocked }: FullProblem) =>
  queens.length + blocked.length > 0;

/** Pictures an answer. If there is no solution, asks why. */
export async function pictureOf(
  problem: FullProblem,
  columns: Picture['columns'],
  signal: AbortSignal,
): Promise<Picture> {
  if (columns || !isConstrained(problem)) return { problem, columns, attacks: [] };
  const reason = await explain(problem, { signal });
  if (reason?.kind === 'attacking-pair') {
    const found = await conflicts(problem, { signal });
    return { problem, columns, attacks: found.map(({ a, b }) => [a, b]) };
  }
  const picture = { problem, columns, attacks: [], reason };
  if (!reason || problem.n > LARGEST_REACH) return picture;
  const queens = [...problem.queens, ...reason.forced];
  return { ...picture, attacked: reachedBy(await reach(problem.n, { signal }), queens) };
}

/** The lines that the reason speaks of, with those that are short of squares on top. */
export function bandsOf({ reason }: Picture): Band[] {
  if (!reason) return [];
  const { kind, line, rows, columns, diagonals } = reason;
  const starved = kind === 'empty-row' || kind === 'confined-rows' ? 'row' : 'column';
  const [needing, shared] = starved === 'row' ? [rows, columns] : [columns, rows];
  const scarce = line ? [...shared, ...diagonals].map((number) => ({ line, number })) : [];
  return [
    ...scarce.map((band): Band => ({ ...band, role: 'scarce' })),
    ...needing.map((number): Band => ({ line: starved, number, role: 'starved' })),
  ];
}

export function queensOf({ problem, columns }: Picture): readonly Square[] {
  return columns ? Array.from(columns, (column, row) => [row, column]) : problem.queens;
}

export function viewOf(picture: Picture): BoardView {
  const { n, queens: given, blocked } = picture.problem;
  const givenRows = new Set(given.map(([row]) => row));
  const queens = queensOf(picture).filter(([row]) => !givenRows.has(row));
  const forced = picture.reason?.forced ?? [];
  const { attacks: lines, attacked } = picture;
  const bands = bandsOf(picture);
  return { size: n, queens: [...queens, ...forced], given, blocked, lines, bands, attacked };
}

/** Why a picture has no solution. */
export function noSolutionNotice(picture: Picture, translator: Translator) {
  const { problem, attacks, reason } = picture;
  const [attack] = attacks;
  if (!isConstrained(problem)) return impossibleNotice(problem.n, translator);
  const say = translator.speaker(pictureMessages);
  if (reason) {
    return html`<p>${say('reason', { why: translator.tell(reason.message, problem.n) })}</p>
      ${reason.line ? html`<p class="note">${say('bands')}</p>` : nothing}`;
  }
  if (!attack) return html`<p>${say('noCompletion')}</p>`;
  const one = squareName(attack[0], problem.n, translator);
  const other = squareName(attack[1], problem.n, translator);
  if (translator.coordinates === 'a1') {
    return html`<p>${say('attackInChess', { one: one.column + one.row, other: other.column + other.row })}</p>`;
  }
  return html`<p>${say('attack', { ...one, otherRow: other.row, otherColumn: other.column })}</p>`;
}

/** Defines `<nq-zoom-board>`, which only large boards need. */
export const loadZoomBoard = () => import('./zoom/zoom-board.ts');
