import { sizeArgument } from '../../parts/size.ts';
import { wholeNumber } from '../../parts/whole-number.ts';

/** Up to the largest board on which brute force ends while anyone is still watching. */
export const SIZES = [4, 5, 6, 7, 8, 9];
export const DEFAULT_SEED = 1n;

const RANGES = {
  n: { least: Math.min(...SIZES), most: Math.max(...SIZES) },
  seed: { least: 0, most: 2n ** 64n - 1n },
  step: { least: 0, most: 999_999_999 },
};

/** What the attributes ask for. A bad seed or step is read as the default. */
export interface RaceNumbers {
  readonly n: number | undefined;
  readonly seed: bigint;
  readonly step: number;
  /** The first value that is out of range, in words for the message that says so. */
  readonly bad: Record<'name' | 'value' | 'least' | 'most', string> | undefined;
}

export function readNumbers(
  size: number | string,
  seed: string | null,
  step: string | null,
): RaceNumbers {
  let bad: RaceNumbers['bad'];
  const refuse = (name: keyof typeof RANGES, value: string) => {
    const { least, most } = RANGES[name];
    bad ??= { name, value, least: String(least), most: String(most) };
    return undefined;
  };
  const option = (name: 'seed' | 'step', value: string | null) => {
    if (value === null) return undefined;
    const number = wholeNumber(value);
    return number !== undefined && number <= RANGES[name].most ? number : refuse(name, value);
  };
  const numbers = {
    n: SIZES.find((n) => n === sizeArgument(size)) ?? refuse('n', String(size)),
    seed: option('seed', seed) ?? DEFAULT_SEED,
    step: Number(option('step', step) ?? 0),
  };
  return { ...numbers, bad };
}

/** The seed for “New luck”. After the last comes 0. */
export const seedAfter = (seed: bigint): bigint => BigInt.asUintN(64, seed + 1n);
