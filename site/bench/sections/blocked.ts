import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atLeast, type Bench, quantity, type Row } from '../harness.ts';

type Square = [row: number, column: number];

interface Board {
  name: string;
  n: number;
  solvable: boolean;
  open: Square[];
  blocked: Square[];
}

/** The milliseconds that one board took. */
interface Timing {
  n: number;
  ours: number;
  theirs: number;
}

const SIZES = [28, 48, 50, 56];
const TARGET_EACH_SIZE = 5;
const TARGET_IN_TOTAL = 10;
const EXIT_SATISFIABLE = 10;
const EXIT_UNSATISFIABLE = 20;

/**
 * The published blocked boards in REFERENCE: one worker against native CaDiCaL, each board once.
 * CaDiCaL needs tens of minutes for them all, so EVERY=10 takes only every tenth.
 */
export async function* blocked(bench: Bench): AsyncIterable<Row> {
  const files = SIZES.map((n) => join(process.env.REFERENCE ?? '', `blocked-${n}.txt`));
  if (!files.every((file) => existsSync(file)) || spawnSync('cadical', ['--version']).error) {
    yield { what: 'blocked boards', measured: 'skipped: needs REFERENCE and cadical' };
    return;
  }
  const every = Number(process.env.EVERY || 1);
  const boards = files.flatMap(readBoards).filter((_, index) => index % every === 0);
  const timings: Timing[] = [];
  await bench.withApi(async (page) => {
    await page.evaluate(() => api.solve(8));
    for (const board of boards) {
      const { columns, elapsed } = await page.evaluate(
        async (problem) => {
          const started = performance.now();
          const columns = await api.solve(problem, { strategy: 'propagate' });
          return { columns, elapsed: performance.now() - started };
        },
        { n: board.n, blocked: board.blocked },
      );
      if (columns ? !isSolution(board, columns) : board.solvable) {
        throw new Error(`propagate answered ${columns} for board ${board.name}`);
      }
      timings.push({ n: board.n, ours: elapsed, theirs: timeCadical(board) });
    }
  });
  for (const size of new Set(boards.map(({ n }) => n))) {
    const ofSize = timings.filter(({ n }) => n === size);
    yield* compare(`${ofSize.length} blocked boards of n=${size}`, ofSize, TARGET_EACH_SIZE);
  }
  yield* compare(`all ${timings.length} blocked boards`, timings, TARGET_IN_TOTAL);
}

function* compare(what: string, timings: Timing[], target: number): Iterable<Row> {
  const ours = timings.reduce((sum, timing) => sum + timing.ours, 0);
  const theirs = timings.reduce((sum, timing) => sum + timing.theirs, 0);
  const measured = `${quantity(ours / 1000, 's')}; ${quantity(theirs / 1000, 's')}`;
  yield { what: `${what}: one worker; CaDiCaL`, measured };
  yield atLeast(`${what}, one worker against CaDiCaL`, theirs / ours, target, '× as fast');
}

function readBoards(file: string): Board[] {
  const records = readFileSync(file, 'utf8').matchAll(/^(\d+) (\d+) (SAT|UNSAT) .*\n([*.\n]+)/gm);
  return Array.from(records, ([, n, name = '', answer, picture = '']) => {
    const board: Board = { name, n: Number(n), solvable: answer === 'SAT', open: [], blocked: [] };
    for (const [row, line] of picture.split('\n').entries()) {
      for (const [column, mark] of [...line].entries()) {
        (mark === '*' ? board.blocked : board.open).push([row, column]);
      }
    }
    return board;
  });
}

function attack([r1, c1]: Square, [r2, c2]: Square): boolean {
  return r1 === r2 || c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);
}

function isSolution({ n, open }: Board, columns: number[]): boolean {
  const queens = open.filter(([row, column]) => columns[row] === column);
  return queens.length === n && queens.every((a) => queens.every((b) => a === b || !attack(a, b)));
}

/** A variable for each open square, a clause for each row and column, and one for each attack. */
function pairwiseEncoding({ n, open }: Board): string {
  const clauses: number[][] = [];
  for (let line = 0; line < n; line++) {
    for (const axis of [0, 1]) {
      clauses.push(open.flatMap((square, i) => (square[axis] === line ? [i + 1] : [])));
    }
  }
  for (const [i, a] of open.entries()) {
    for (const [j, b] of open.slice(0, i).entries()) {
      if (attack(a, b)) clauses.push([-(i + 1), -(j + 1)]);
    }
  }
  const lines = clauses.map((clause) => `${clause.join(' ')} 0\n`);
  return `p cnf ${open.length} ${clauses.length}\n${lines.join('')}`;
}

function timeCadical(board: Board): number {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-cnf-'));
  try {
    const file = join(folder, 'board.cnf');
    writeFileSync(file, pairwiseEncoding(board));
    const started = performance.now();
    const { status } = spawnSync('cadical', ['-q', '-n', file]);
    const elapsed = performance.now() - started;
    if (status !== (board.solvable ? EXIT_SATISFIABLE : EXIT_UNSATISFIABLE)) {
      throw new Error(`cadical exited with ${status} on board ${board.name}`);
    }
    return elapsed;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
