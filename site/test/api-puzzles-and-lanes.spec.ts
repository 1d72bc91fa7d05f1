import type { Batch, Square } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';
import { isSolution, PUBLISHED_COUNTS } from './support/boards.ts';

const FOUR: Batch = { jobs: [...'abcd'], lanes: [...'ABCD'] };

test('a puzzle has one solution, and its seed alone picks it', async ({ page }) => {
  const { made, again, fresh, count } = await page.evaluate(async () => {
    const made = await api.puzzle(8, { seed: 1 });
    return {
      made,
      again: await api.puzzle(8, { grade: 'medium', seed: 1n }),
      fresh: await Promise.all([
        api.puzzle(12, { grade: 'easy' }),
        api.puzzle(12, { grade: 'easy' }),
      ]),
      count: await api.count(made.problem, { strategy: 'backtrack' }),
    };
  });
  expect(made.grade).toBe('medium');
  expect(again).toEqual(made);
  expect(count).toBe(1n);
  expect(fresh[0]).toMatchObject({ grade: 'easy', problem: { n: 12 } });
  expect(fresh[0]).not.toEqual(fresh[1]);
});

test('the puzzle of a day is seeded by its date, and Nauck’s has no grade', async ({ page }) => {
  const [saturday, seeded, nauck] = await page.evaluate(() =>
    Promise.all([
      api.puzzle({ date: '2030-02-02' }),
      api.puzzle(8, { grade: 'hard', seed: 20300202 }),
      api.puzzle({ name: 'nauck' }),
    ]),
  );
  expect(saturday).toEqual(seeded);
  expect(nauck.grade).toBeNull();
  expect(await page.evaluate(({ problem }) => api.count(problem), nauck)).toBe(2n);
});

test('hints lead to the solution, and take back a mistake', async ({ page }) => {
  const { board, reasons, mistake, hopeless } = await page.evaluate(async () => {
    const { problem } = await api.puzzle(8, { grade: 'hard', seed: 3 });
    const placed: Square[] = [];
    const reasons: number[] = [];
    for (let next = await api.hint(problem); next; next = await api.hint(problem, { placed })) {
      placed.push(next.square);
      reasons.push(next.reasons.length);
    }
    const board: number[] = [];
    for (const [row, column] of [...problem.queens, ...placed]) board[row] = column;
    const mistake = await api.hint(4, { placed: [[0, 0]] });
    return { board, reasons, mistake, hopeless: await api.hint(3) };
  });
  expect(isSolution(board, 8)).toBe(true);
  expect(Math.min(...reasons)).toBeGreaterThan(0);
  expect(mistake).toMatchObject({ square: [0, 0], remove: true });
  expect(hopeless).toBeNull();
});

test('the heat map agrees with the list of solutions', async ({ page }) => {
  const { heat, boards } = await page.evaluate(async () => {
    const problem = { n: 7, blocked: [[0, 2] as Square] };
    const boards = [];
    for await (const board of api.solutions(problem)) boards.push(board);
    return { heat: await api.heatMap(problem), boards };
  });
  const lines = [0, 1, 2, 3, 4, 5, 6];
  const through = lines.map((row) =>
    lines.map((column) => BigInt(boards.filter((board) => board[row] === column).length)),
  );
  expect(heat).toEqual({ total: BigInt(boards.length), through, fraction: 1 });
});

test('the heat map of a large board arrives', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const board = (await api.solve(1500)) ?? [];
    const queens = board.map((column, row): Square => [row, column]).slice(1);
    const { total, through } = await api.heatMap({ n: 1500, queens });
    return { total, right: through.every((counts, row) => counts.indexOf(1n) === board[row]) };
  });
  expect(found).toEqual({ total: 1n, right: true });
});

test('a schedule is the first assignment, that of a rank, or none', async ({ page }) => {
  const [first, second, third] = await page.evaluate(
    (batch) => Promise.all([undefined, 1n, 2].map((rank) => api.schedule(batch, { rank }))),
    FOUR,
  );
  expect(first).toMatchObject({
    count: 2n,
    giveUp: null,
    csv: expect.stringContaining('1,"a","B"'),
  });
  expect(first?.runs?.[3]).toEqual({ slot: 4, job: 'd', lane: 'C' });
  expect(second?.runs?.map(({ lane }) => lane).join('')).toBe('CADB');
  expect(third).toEqual({ count: 2n, runs: null, csv: null, giveUp: null });
});

test('an impossible batch has no runs, and says what to give up', async ({ page }) => {
  const pins = [
    { job: 'a', lane: 'A' },
    { job: 'b', lane: 'D' },
  ];
  const answer = await page.evaluate((batch) => api.schedule(batch), { ...FOUR, pins });
  expect(answer).toMatchObject({ count: 0n, runs: null, csv: null });
  expect(answer.giveUp).toMatchObject({ pins: [pins[0]], closures: [] });
  expect(answer.giveUp?.runs.map(({ lane }) => lane).join('')).toBe('BDAC');
});

const numbered = (n: number) =>
  `{jobs: Array.from({length: ${n}}, (_, i) => 'j' + i), lanes: Array.from({length: ${n}}, (_, i) => 'l' + i)}`;

for (const [name, short, long, field] of [
  ['heatMap', '8', '16', 'total'],
  ['schedule', numbered(8), numbered(21), 'count'],
]) {
  test(`${name} reports its progress and its end, and can be aborted`, async ({ page }) => {
    const seen = await page.evaluate(`(async () => {
      let last, partial;
      await api.${name}(${short}, { onProgress: (progress) => { last = progress; } });
      const stop = new AbortController();
      const onProgress = ({ fraction }) => { partial = fraction < 1; stop.abort('enough'); };
      const reason = await api.${name}(${long}, { onProgress, signal: stop.signal }).catch((r) => r);
      await spy.idle();
      return { end: [last.fraction, last.${field}], partial, reason };
    })()`);
    expect(seen).toEqual({ end: [1, PUBLISHED_COUNTS[8]], partial: true, reason: 'enough' });
  });
}

test('attacked lists the free squares on a queen’s lines', async ({ page }) => {
  const squares = await page.evaluate(() =>
    api.attacked({ n: 4, queens: [[0, 1]], blocked: [[0, 0]] }),
  );
  expect(squares.join(' ')).toBe('0,2 0,3 1,0 1,1 1,2 2,1 2,3 3,1');
});

test('bad arguments are refused by name', async ({ page }) => {
  const four = JSON.stringify(FOUR);
  for (const [call, code, message] of [
    ['puzzle()', 'invalid-input', 'n is undefined; it must be a whole number'],
    ['puzzle(5)', 'invalid-input', 'n is 5; here it must be from 6 to 16'],
    ['puzzle(17)', 'too-large', 'n is 17; here it must be from 6 to 16'],
    ['puzzle(8, {grade: "evil"})', 'invalid-input', 'one of easy, medium, hard'],
    ['puzzle(8, {seed: -1})', 'invalid-input', 'seed is -1'],
    ['puzzle(8, {level: 1})', 'invalid-input', 'one of grade, seed, signal'],
    ['puzzle({})', 'invalid-input', 'a size, or an object with either a date or a name'],
    ['puzzle({date: "2030-01-31", name: "nauck"})', 'invalid-input', 'either a date or a name'],
    ['puzzle({date: new Date()})', 'invalid-input', 'it must be a day, as in 2030-01-31'],
    ['puzzle({date: "2030-01-31"}, {seed: 1})', 'invalid-input', '"seed" is unknown in options'],
    ['puzzle({name: "gauss"})', 'invalid-input', 'it must be one of nauck'],
    ['hint(17)', 'too-large', 'n is 17'],
    ['hint(8, [[0, 0]])', 'invalid-input', 'options is [object Array]'],
    ['hint(8, {placed: [0]})', 'invalid-input', 'placed[0] is 0'],
    ['hint(8, {placed: [[8, 0]]})', 'invalid-input', '(8, 0)'],
    ['hint(8, {placed: Array(257).fill([0, 0])})', 'invalid-input', 'at most 256 squares'],
    ['attacked(17)', 'too-large', 'n is 17'],
    ['heatMap(40)', 'too-large', 'n is 40'],
    ['heatMap(8, {onProgress: 1})', 'invalid-input', 'onProgress is 1; it must be a function'],
    ['heatMap(8, {distinct: true})', 'invalid-input', 'one of onProgress, signal'],
    ['schedule()', 'invalid-input', 'batch is undefined; it must be an object'],
    ['schedule({})', 'invalid-input', 'jobs'],
    [`schedule(${four}, 1)`, 'invalid-input', 'options is 1; it must be an object'],
    [`schedule(${four}, {rank: 0.5})`, 'invalid-input', 'rank is 0.5'],
    [`schedule({...${four}, pins: [{job: "z", lane: "A"}]})`, 'invalid-input', '"z"'],
    [`schedule(${numbered(40)})`, 'too-large', '40'],
  ] as const) {
    expect
      .soft(await rejection(page, call), call)
      .toMatchObject({ code, message: expect.stringContaining(message) });
  }
});
