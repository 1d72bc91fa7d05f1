/** The backtracking search as a program to read and to copy. It is only shown: the steps come from the solver. */
import type { Coordinates } from '../../../board/numbering.ts';
import type { Square } from '../../../board/view.ts';
import { comments } from './comments.ts';
import { cpp } from './cpp.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import { pseudocode, pseudocodeInSpanish } from './pseudocode.ts';
import { python } from './python.ts';
import type { Template } from './template.ts';

export const LISTING_LANGUAGES = ['pseudocode', 'go', 'python', 'java', 'cpp'] as const;
export type ListingLanguage = (typeof LISTING_LANGUAGES)[number];

type Event = 'place' | 'reject' | 'remove' | 'solution';

export interface ListingOptions {
  n: number;
  queens?: readonly Square[] | undefined;
  blocked?: readonly Square[] | undefined;
  order?: 'rows' | 'columns' | undefined;
  /** How the board beside it is numbered. */
  coordinates?: Coordinates | undefined;
  /** The language of the comments and of the pseudocode. */
  locale?: string | undefined;
}

export interface Listing {
  lines: string[];
  /** The 0-based lines that carry out each kind of step. */
  lit: Record<Event, number[]>;
  commentMark: string;
  /** The program's number for the top row and the left column. */
  first: 0 | 1;
  /** Whether it marks diagonals in arrays. */
  hasDiagonals: boolean;
}

const TEMPLATES: Record<ListingLanguage, Template> = { pseudocode, go, python, java, cpp };

export function listing(language: ListingLanguage, options: ListingOptions): Listing {
  const { n, queens = [], blocked = [], order = 'rows', coordinates = '0' } = options;
  const locale = options.locale === 'es' ? 'es' : 'en';
  const inSpanish = language === 'pseudocode' && locale === 'es';
  const { text, commentMark, square, anyBase } = inSpanish
    ? pseudocodeInSpanish
    : TEMPLATES[language];
  const first = anyBase && coordinates !== '0' ? 1 : 0;
  const written = ([row, column]: Square) => square([row + first, column + first]);
  const values: Record<string, string> = {
    ...comments[locale],
    n: String(n),
    first: String(first),
    last: first ? 'N' : 'N - 1',
    isPast: first ? '>' : '=',
    outer: order === 'rows' ? 'row' : 'column',
    inner: order === 'rows' ? 'column' : 'row',
    given: queens.map(written).join(', '),
    blocked: blocked.map(written).join(', '),
  };
  const needed = { given: queens.length > 0, blocked: blocked.length > 0 };
  const fill = (line: string) => line.replace(/<<(\w+)>>/g, (_, name) => String(values[name]));
  const note = fill(comments[locale][coordinates === 'a1' ? 'chessNote' : 'baseNote']);

  const result: Listing = {
    lines: String(first) === coordinates ? [] : [`${commentMark} ${note}`, ''],
    lit: { place: [], reject: [], remove: [], solution: [] },
    commentMark,
    first,
    hasDiagonals: language !== 'pseudocode',
  };
  for (const source of text.trim().split('\n')) {
    const [line = '', ...tags] = source.split(' @');
    if (tags.some((tag) => needed[tag as keyof typeof needed] === false)) continue;
    for (const tag of tags) result.lit[tag as Event]?.push(result.lines.length);
    result.lines.push(fill(line));
  }
  return result;
}
