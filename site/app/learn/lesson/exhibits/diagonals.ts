import type { Translator } from '../../../../element/i18n/translator.ts';
import { same, without } from '../../../../element/parts/squares.ts';
import type { Line, Square } from '../../../../lib/index.ts';
import { squaresOf } from '../../numbering.ts';
import { option } from '../controls.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { type Reach, reachOf } from './reach.ts';

const N = 6;
const OPERATIONS = ['sum', 'difference'] as const;
type Operation = (typeof OPERATIONS)[number];

/** A square's numbers as the reader sees them. A letter counts as its place in the alphabet. */
function numbersOf(square: Square, translator: Translator) {
  const named = translator.numbering(N).square(square);
  const row = Number(named.row);
  const column = translator.coordinates === 'a1' ? square[1] + 1 : Number(named.column);
  return { row, column, letter: named.column, sum: row + column, difference: row - column };
}

/** The diagonal on which a number stays the same. Chess counts rows upwards, which swaps the two. */
const lineOf = (operation: Operation, { coordinates }: Translator) =>
  (operation === 'sum') === (coordinates === 'a1') ? 'falling' : 'rising';

/** The farthest square that she attacks along a diagonal, and two near misses, in an order that varies. */
function offered(queen: Square, reach: Reach[], preferred: Line): Square[] {
  const apart = (a: Square, b: Square) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const diagonal = reach.filter(({ line }) => line === 'rising' || line === 'falling');
  const best = diagonal.filter(({ line }) => line === preferred);
  // In a corner she has only one diagonal.
  const [hit] = (best.length > 0 ? best : diagonal)
    .map(({ square }) => square)
    .sort((a, b) => apart(b, queen) - apart(a, queen)) as [Square];
  const misses = without(squaresOf(N), queen)
    .filter((square) => !reach.some((attacked) => same(attacked.square, square)))
    .sort((a, b) => apart(a, hit) - apart(b, hit));
  const squares = misses.filter((_, index) => index === 0 || index === 5);
  squares.splice((queen[0] + queen[1] + 2) % 3, 0, hit);
  return squares;
}

function question(
  queen: Square,
  reach: Reach[] | undefined,
  asked: Line,
  context: Context,
): Question {
  const { say, translator } = context;
  const name = (square: Square) => ({
    ...translator.numbering(N).square(square),
    coordinates: translator.coordinates,
  });
  const { sum: herSum, difference: herDifference } = numbersOf(queen, translator);
  const choices = (reach ? offered(queen, reach, asked) : []).map((square) => {
    const line = reach?.find((attacked) => same(attacked.square, square))?.line ?? 'none';
    const numbers = { ...numbersOf(square, translator), herSum, herDifference, line };
    const verdict = { right: line !== 'none', feedback: say('diagonalsFeedback', numbers) };
    return { label: say('square', name(square)), verdict };
  });
  return { about: `${queen} ${asked}`, prompt: say('diagonalsPrompt', name(queen)), choices };
}

export const diagonals: CreateExhibit = (changed) => {
  let queen: Square = [3, 1];
  let operation: Operation = 'sum';
  /** The diagonal of the question that was answered. It stays while the queen does, whatever the coordinates. */
  let answeredOn: Line | undefined;
  const show = (square: Square, name: Operation) => {
    if (!same(square, queen)) answeredOn = undefined;
    [queen, operation] = [square, name];
    changed();
  };
  return {
    draw(context) {
      const { say, translator } = context;
      const reach = reachOf(N, queen, context);
      const line = lineOf(operation, translator);
      const along = reach?.filter((attacked) => attacked.line === line) ?? [];
      const labels = without(squaresOf(N), queen).map(
        (square) =>
          [square, say('number', { value: numbersOf(square, translator)[operation] })] as const,
      );
      const marked = [queen, ...along.map(({ square }) => square)];
      const facts = { ...numbersOf(queen, translator), line, coordinates: translator.coordinates };
      // The board begins with the sums, and marking the answer would give it away.
      const asked = answeredOn ?? lineOf('difference', translator);
      const answered = () => {
        answeredOn = asked;
      };
      return {
        view: { size: N, queens: [queen], marked, labels },
        caption: reach && say(`${operation}Caption`, facts),
        input: { name: say('moveQueen'), activate: (square) => show(square, operation) },
        controls: OPERATIONS.map((name) =>
          option(say(name), name === operation, () => show(queen, name)),
        ),
        question: { ...question(queen, reach, asked, context), answered },
      };
    },
  };
};
