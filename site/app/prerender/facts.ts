/** Replaces ../facts.ts while the pages are built, and asks the solver. */
import manualPages from 'build:manual-pages';
import { count, nth } from '../../lib/index.ts';

const FIRST_SIZE = 8;
const LARGEST_TABLED = 14;

export interface Facts {
  /** The home page's board. */
  readonly firstSolution: readonly number[];
  /** For n from 1. */
  readonly counts: readonly { readonly all: number; readonly distinct: number }[];
  readonly manualPages: readonly string[];
}

async function countBoth(n: number) {
  return { all: Number(await count(n)), distinct: Number(await count(n, { distinct: true })) };
}

const facts: Facts = {
  firstSolution: (await nth(FIRST_SIZE, 0n)) ?? [],
  counts: await Promise.all(Array.from({ length: LARGEST_TABLED }, (_, i) => countBoth(i + 1))),
  manualPages,
};

export default facts;
