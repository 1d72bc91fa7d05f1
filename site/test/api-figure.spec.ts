/** `format` with a figure, against the command line and against LaTeX. */
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { cliPath } from '../scripts/paths.ts';
import { expect, rejection, test } from './support/api.ts';
import { compileLatex } from './support/latex.ts';

const WRITTEN = {
  queens: '0,1 2,3 5,3',
  blocked: '5,0',
  highlight: '4,4',
  arrows: '2,3-4,4',
  labels: '0,1=1 3,0=A',
  coordinates: 'a1',
};
const MARKED = { n: 6, attacked: true, conflicts: true, ...WRITTEN };
const FILMSTRIP = { n: 4, steps: '1-31', only: 'place reject dead-end remove', across: 6 };

const format = (page: Page, figure: object, name: string) =>
  page.evaluate<string>(`api.format(${JSON.stringify(figure)}, '${name}')`);

test('arrays, attributes and the command line give the same bytes', async ({ page }) => {
  const typed = {
    ...MARKED,
    queens: [
      [0, 1],
      [2, 3],
      [5, 3],
    ],
    blocked: [[5, 0]],
    highlight: [[4, 4]],
    arrows: [
      [
        [2, 3],
        [4, 4],
      ],
    ],
    labels: [
      [[0, 1], '1'],
      [[3, 0], 'A'],
    ],
  };
  const run = (...args: string[]) => String(execFileSync(cliPath, ['figure', ...args]));
  const flags = Object.entries(WRITTEN).flatMap(([name, value]) => [`--${name}`, value]);
  for (const name of ['svg', 'tikz', 'latex']) {
    const want = run('6', '--attacked', '--conflicts', ...flags, '--to', name);
    expect(await format(page, MARKED, name)).toBe(want);
    expect(await format(page, typed, name)).toBe(want);
  }
  const search = {
    n: 6,
    strategy: 'propagate',
    seed: 3,
    steps: [1, 9],
    only: ['place'],
    across: 2,
  };
  expect(await format(page, search, 'svg')).toBe(
    run(...'6 --strategy propagate --seed 3 --steps 1-9 --only place --across 2'.split(' ')),
  );
});

test('a bare problem keeps its plain picture, unless it is called a figure', async ({ page }) => {
  const problem = { n: 4, queens: [[0, 1]] };
  expect(await format(page, problem, 'svg')).toContain('<title>4-Queens</title>');
  expect(await format(page, { ...problem, mode: 'figure' }, 'svg')).toContain('Queens: (0, 1).');
  expect(await format(page, [1, -1, -1, -1], 'tikz')).toBe(await format(page, problem, 'tikz'));
});

test('a value of the wrong kind is named', async ({ page }) => {
  for (const [figure, message] of [
    ["{ caption: 'x' }", 'n is undefined'],
    ['{ n: 4, arrow: [] }', '"arrow" is unknown in figure; it must be one of n, queens'],
    ["{ n: 4, mode: 'learn' }", 'mode is "learn"'],
    ['{ n: 4, attacked: 1 }', 'attacked is 1; it must be true or false'],
    ['{ n: 4, coordinates: 1 }', 'coordinates is 1; it must be a string'],
    ['{ n: 4, arrows: {} }', 'arrows is [object Object]; it must be an array'],
    ['{ n: 4, arrows: [[0, 1]] }', 'arrows[0][0] is 0; it must be a pair [row, column]'],
    ['{ n: 4, labels: [[0, 1, "A"]] }', 'it must be a pair [square, text]'],
    ['{ n: 4, steps: 3 }', 'steps is 3; it must be a pair [from, to]'],
    ['{ n: 4, highlight: [[-1, 0]] }', 'highlight has -1,0, which is off the board'],
  ]) {
    expect.soft(await rejection(page, `format(${figure}, 'svg')`)).toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining(String(message)),
    });
  }
});

/** The share of 60 × 60 patches whose mean colours differ plainly between two pictures. */
function difference(page: Page, svg: string, png: Buffer): Promise<number> {
  const sources = [
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
    `data:image/png;base64,${png.toString('base64')}`,
  ];
  return page.evaluate(async (sources) => {
    const [patches, side] = [60, 20];
    const means = async (src: string) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const whole = patches * side;
      const context = new OffscreenCanvas(whole, whole).getContext('2d');
      context?.drawImage(image, 0, 0, whole, whole);
      const sums = new Array(3 * patches ** 2).fill(0);
      context?.getImageData(0, 0, whole, whole).data.forEach((value, i) => {
        const [x, y] = [(i >> 2) % whole, (i >> 2) / whole].map((at) => Math.floor(at / side));
        if (i % 4 < 3) sums[3 * (Number(y) * patches + Number(x)) + (i % 4)] += value / side ** 2;
      });
      return sums;
    };
    const [a = [], b = []] = await Promise.all(sources.map(means));
    return a.filter((mean, i) => Math.abs(mean - b[i]) > 40).length / a.length;
  }, sources);
}

test.describe('TikZ', { tag: '@full' }, () => {
  for (const [name, figure] of Object.entries({
    colour: MARKED,
    monochrome: { ...MARKED, monochrome: true },
    filmstrip: FILMSTRIP,
  })) {
    test(`compiles to the picture that the SVG shows: ${name}`, async ({ page }, info) => {
      const { png } = compileLatex(await format(page, figure, 'latex'), info.outputDir);
      expect(await difference(page, await format(page, figure, 'svg'), png)).toBeLessThan(0.005);
      const other = await format(page, { ...figure, queens: '3,2' }, 'svg');
      expect(await difference(page, other, png), 'other queens are noticed').toBeGreaterThan(0.01);
    });
  }

  test('several fit an article, with their text as it was written', async ({ page }, info) => {
    const caption = String.raw`100% & #1 $x$ {b} \input <a|b> -- "q" ñ ${'a/b'.repeat(30)}`;
    const pictures = [
      await format(page, { ...MARKED, caption }, 'tikz'),
      await format(page, { ...FILMSTRIP, monochrome: true, labels: '0,3=%}' }, 'tikz'),
    ];
    const { log, text } = compileLatex(
      String.raw`\documentclass{article}\usepackage{tikz}\begin{document}
        ${pictures.map((picture) => `\\noindent${picture}`).join('\n')}\end{document}`,
      info.outputDir,
    );
    expect(log).not.toMatch(/Overfull|Missing character/);
    expect(text.normalize().replace(/\s+/g, '')).toContain(caption.replace(/\s+/g, ''));
    expect(text).toContain('17. Dead end');
  });

  test('the largest figures stay within TeX’s memory', async ({ page }, info) => {
    test.slow();
    const diagonal = Array.from({ length: 56 }, (_, i) => [i, i]);
    for (const figure of [
      { n: 56, queens: diagonal, attacked: true },
      { n: 8, steps: '1-', only: 'solution', across: 10 },
    ]) {
      const { log } = compileLatex(await format(page, figure, 'latex'), info.outputDir);
      expect(log).toContain('(1 page');
    }
  });
});
