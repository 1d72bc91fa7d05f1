// Real messages of the solver, under each setting for coordinates.
import type { Coordinates } from '../element/board/numbering.ts';
import { Translator } from '../element/i18n/translator.ts';
import type { Message, Square } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';

function blockedWhere(n: number, blocked: (row: number, column: number) => boolean) {
  const squares = Array.from({ length: n * n }, (_, i): Square => [Math.floor(i / n), i % n]);
  return { n, blocked: squares.filter((square) => blocked(...square)) };
}

const REASONS = [
  {
    name: 'two queens that attack',
    problem: {
      n: 8,
      queens: [
        [0, 0],
        [1, 1],
      ],
    },
    fromOne: 'the queens at (1, 1) and (2, 2) share a falling diagonal',
    chess: 'the queens at a8 and b7 share a falling diagonal',
    spanishChess: 'las reinas en a8 y b7 comparten diagonal descendente',
  },
  {
    name: 'an empty first row',
    problem: blockedWhere(9, (row) => row === 0),
    fromOne: 'every square of row 1 is blocked or attacked',
    chess: 'every square of row 9 is blocked or attacked',
    spanishChess: 'la fila 9 están',
  },
  {
    name: 'an empty column',
    problem: blockedWhere(9, (_, column) => column === 2),
    fromOne: 'every square of column 3 is blocked or attacked',
    chess: 'every square of column c is blocked or attacked',
    spanishChess: 'la columna c están',
  },
  {
    name: 'rows confined to one column',
    problem: blockedWhere(9, (row, column) => (row === 3 || row === 4) && column !== 7),
    fromOne: '2 rows (4, 5) each need a queen, but their open squares lie in only 1 column (8)',
    chess: '2 rows (5, 6) each need a queen, but their open squares lie in only 1 column (h)',
    spanishChess:
      '2 filas (5, 6) necesitan una reina cada una, pero sus casillas libres están en solo 1 columna (h)',
  },
  {
    name: 'a list that is cut short, and a run',
    problem: blockedWhere(60, (row, column) => column < 28 && column % 2 === 0 && row > 12),
    fromOne:
      '14 columns (1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, …) each need a queen, but their open squares lie in only 13 rows (1–13)',
    chess:
      '14 columns (a, c, e, g, i, k, m, o, q, s, u, w, …) each need a queen, but their open squares lie in only 13 rows (48–60)',
    spanishChess: '13 filas (48–60)',
  },
  {
    name: 'rows confined to diagonals',
    problem: blockedWhere(30, (row, column) => row < 4 && (row + column) % 10 !== 5),
    fromOne:
      '4 rows (1–4) each need a queen, but their open squares lie in only 3 rising diagonals',
    chess:
      '4 rows (27–30) each need a queen, but their open squares lie in only 3 rising diagonals',
    spanishChess: '4 filas (27–30)',
  },
  {
    name: 'forced queens',
    problem: blockedWhere(
      12,
      (row, column) => column > ([0, 2, 3][row] ?? 12) || (row === 11 && column !== 7),
    ),
    fromOne:
      'queens are forced at (1, 1), (2, 3), and then every square of row 3 is blocked or attacked',
    chess: 'queens are forced at a12, c11, and then every square of row 10 is blocked or attacked',
    spanishChess: 'quedan forzadas reinas en a12, c11, y entonces todas las casillas de la fila 10',
  },
];

const english = (coordinates: Coordinates) => new Translator('en', coordinates);

test('reasons name the lines as the board does', async ({ page }) => {
  for (const { name, problem, fromOne, chess, spanishChess } of REASONS) {
    const { n } = problem;
    const { message } = await page.evaluate<{ message: Message }>(
      `api.explain(${JSON.stringify(problem)})`,
    );
    expect.soft(english('0').tell(message, n), name).toBe(message.text);
    expect.soft(english('a1').tell(message), `${name}, without a size`).toBe(message.text);
    expect.soft(english('1').tell(message, n), name).toBe(fromOne);
    expect.soft(english('a1').tell(message, n), name).toBe(chess);
    expect.soft(new Translator('es', 'a1').tell(message, n), name).toContain(spanishChess);
  }
});

test('hints read as the solver wrote them, but for the names of their lines', async ({ page }) => {
  const messages = await page.evaluate<Message[]>(`(async () => {
    const messages = (await api.hint(8)).reasons.map(({ message }) => message);
    for (const seed of [1, 2, 3]) {
      const { problem } = await api.puzzle(8, { grade: 'hard', seed });
      const placed = [];
      for (let next; (next = await api.hint(problem, { placed })); placed.push(next.square)) {
        messages.push(...next.reasons.map(({ message }) => message));
      }
    }
    return messages;
  })()`);
  const kinds = new Set(messages.map(({ code }) => code.replace(/-(row|column)$/, '')));
  expect([...kinds].sort()).toEqual([
    'hint-attacks-line',
    'hint-choice',
    'hint-leads-nowhere',
    'hint-single',
  ]);
  for (const message of messages) {
    const chess = message.text
      .replace(/row (\d)/, (_, row) => `row ${'87654321'[row]}`)
      .replace(/column (\d)/, (_, column) => `column ${'abcdefgh'[column]}`)
      .replace(/\((\d), (\d)\)/, (_, row, column) => `${'abcdefgh'[column]}${'87654321'[row]}`);
    expect(english('0').tell(message, 8)).toBe(message.text);
    expect(english('a1').tell(message, 8)).toBe(chess);
  }
});

test('errors name squares as the board does, and use no words of the API', async ({ page }) => {
  const explained = async (call: string, translator: Translator) => {
    const { message, detail } = await rejection(page, call);
    return translator.explain(Object.assign(new Error(message), { detail }), 8);
  };
  const offTheBoard = 'solve({ n: 8, queens: [[0, 9]] })';
  for (const [call, translator, expected] of [
    [
      offTheBoard,
      english('0'),
      'the queen at (0, 9) is off the board; row and column must be from 0 to 7',
    ],
    [
      offTheBoard,
      english('1'),
      'the queen at (1, 10) is off the board; row and column must be from 1 to 8',
    ],
    [offTheBoard, english('a1'), 'a queen is off the board, whose squares run from a1 to h8'],
    [
      offTheBoard,
      new Translator('es', 'a1'),
      'una reina está fuera del tablero, cuyas casillas van de a1 a h8',
    ],
    [
      'solve({ n: 8, queens: [[0, 1]], blocked: [[0, 1]] })',
      english('a1'),
      'the queen at b8 is on a blocked square; it must be on a free one',
    ],
    [
      'count(29)',
      english('1'),
      'The board size n is 29; it must be at most 27 to count the solutions.',
    ],
    [
      'count(29)',
      new Translator('es'),
      'El tamaño n es 29; debe ser como máximo 27 para contar las soluciones.',
    ],
    [
      'solve({ n: 8, queens: [[1]] })',
      english('1'),
      'A square could not be read: each needs a row and a column, as in 0,3.',
    ],
  ] as const) {
    expect.soft(await explained(call, translator), call).toBe(expected);
  }
});
