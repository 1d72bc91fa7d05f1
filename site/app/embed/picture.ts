/** The still picture of what the preview shows: as a figure, and as a command. */
import { MODES } from '../../element/modes/index.ts';
import type { NQueensElement } from '../../element/n-queens.ts';
import { type Chosen, modeOf } from './attributes.ts';
import { showsError } from './preview.ts';

/** The limits of a figure, and of the command line's plain SVG. */
export const LARGEST_FIGURE = 64;
const LARGEST_SVG = 10_000;

const SWITCHES = ['attacked', 'conflicts', 'monochrome'];
const WITH_ONE_BOARD = ['board', 'explore', 'learn', 'play'];

/** The attributes of the figure that draws the preview's board, if one can. */
export function figureOf(chosen: Chosen, preview: NQueensElement): Chosen | undefined {
  if (showsError(preview)) return undefined;
  const mode = modeOf(chosen);
  const figure = new Map([['n', String(preview.n)]]);
  const take = (name: string, value = preview.getAttribute(name)) => {
    if (value !== null) figure.set(name, value);
  };
  if (mode === 'figure') {
    for (const name of ['queens', 'blocked', 'coordinates', ...MODES.figure.options]) take(name);
    return figure;
  }
  if (!WITH_ONE_BOARD.includes(mode) || !(Number(preview.n) <= LARGEST_FIGURE)) return undefined;
  // A named puzzle has a size and blocked squares that no attribute tells of.
  if (mode === 'play' && !/^(free|all|)$/.test(chosen.get('puzzle') ?? '')) return undefined;
  take('queens', preview.queens.join(' ') || null);
  take('blocked');
  take('coordinates', preview.getAttribute('base') ?? preview.translator.coordinates);
  return figure;
}

/** In double quotes where they are safe, since those also suit Windows. */
function quoted(text: string): string {
  if (/^[\w.:-]+$/.test(text)) return text;
  return /[$`"\\!]/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;
}

function flags(attributes: Iterable<readonly [string, string]>): string[] {
  return [...attributes].flatMap(([name, value]) => {
    if (!SWITCHES.includes(name)) return [`--${name}`, quoted(value.replace(/\p{Cc}+/gu, ' '))];
    return value === '0' || value === 'false' ? [] : [`--${name}`];
  });
}

/** A command that draws the preview's board, if one can. */
export function pictureCommand(chosen: Chosen, preview: NQueensElement): string | undefined {
  const n = String(preview.n).trim();
  if (!/^\d+$/.test(n) || showsError(preview)) return undefined;
  const figure = figureOf(chosen, preview);
  if (figure) {
    const described = flags([...figure].filter(([name]) => name !== 'n'));
    return ['nqueens figure', n, ...described, '> board.svg'].join(' ');
  }
  return modeOf(chosen) === 'board' && Number(n) <= LARGEST_SVG
    ? searchCommand(n, chosen, preview)
    : undefined;
}

/** A board that is too large for a figure is found again, by the same search. */
function searchCommand(n: string, chosen: Chosen, { problem }: NQueensElement): string {
  const only = (...names: string[]) => flags([...chosen].filter(([name]) => names.includes(name)));
  const constrained = problem.queens.length + problem.blocked.length > 0;
  const input = constrained ? [`echo '${JSON.stringify(problem)}' |`] : [];
  const board = constrained ? '--board -' : n;
  const solution = /^\d+$/.exec(chosen.get('solution') ?? '')?.[0];
  const search = solution
    ? ['list', board, ...only('strategy'), `--from ${BigInt(solution) - 1n} --limit 1`]
    : ['solve', board, ...only('strategy', 'seed')];
  return [...input, 'nqueens', ...search, '--to svg > board.svg'].join(' ');
}
