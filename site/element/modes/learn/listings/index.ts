/** The backtracking search as a program to read and to copy. It is only shown: the steps come from the solver. */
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
  /** What the view calls the first row and column. */
  base?: 0 | 1 | undefined;
  /** The language of the comments and of the pseudocode. */
  locale?: string | undefined;
}

export interface Listing {
  lines: string[];
  /** The 0-based lines that carry out each kind of step. */
  lit: Record<Event, number[]>;
  commentMark: string;
}

const TEMPLATES: Record<ListingLanguage, Template> = { pseudocode, go, python, java, cpp };

export function listing(language: ListingLanguage, options: ListingOptions): Listing {
  const { n, queens = [], blocked = [], order = 'rows', base = 0 } = options;
  const locale = options.locale === 'es' ? 'es' : 'en';
  const inSpanish = language === 'pseudocode' && locale === 'es';
  const { text, commentMark, square, anyBase } = inSpanish
    ? pseudocodeInSpanish
    : TEMPLATES[language];
  const first = anyBase ? base : 0;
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

  const result: Listing = {
    lines: first === base ? [] : [`${commentMark} ${values.baseNote}`, ''],
    lit: { place: [], reject: [], remove: [], solution: [] },
    commentMark,
  };
  for (const source of text.trim().split('\n')) {
    const [line = '', ...tags] = source.split(' @');
    if (tags.some((tag) => needed[tag as keyof typeof needed] === false)) continue;
    for (const tag of tags) result.lit[tag as Event]?.push(result.lines.length);
    result.lines.push(line.replace(/<<(\w+)>>/g, (_, name: string) => String(values[name])));
  }
  return result;
}
