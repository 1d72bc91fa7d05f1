import { solvePacked } from '../../../lib/calls/packed.ts';
import { count, type Strategy, solutions } from '../../../lib/index.ts';
import { shellMessages } from '../../messages.ts';
import type { ModeHost } from '../../mode.ts';
import { wholeNumber } from '../../parts/whole-number.ts';

/** The solution that the attributes pick, by its number or by strategy and seed. Null if there is none at all. */
export async function chosenSolution(
  host: ModeHost,
  signal: AbortSignal,
): Promise<Int32Array | null> {
  const say = host.translator.speaker(shellMessages);
  const number = (name: 'seed' | 'solution', least: number) => {
    const value = host.getAttribute(name);
    if (value === null) return undefined;
    const read = wholeNumber(value);
    if (read === undefined || read < least)
      throw new Error(say('badNumber', { name, value, least }));
    return read;
  };
  const [seed, solution] = [number('seed', 0), number('solution', 1)];
  const options = { strategy: (host.getAttribute('strategy') ?? 'auto') as Strategy, signal };
  if (solution === undefined) {
    return solvePacked(host.problem, seed === undefined ? options : { ...options, seed });
  }
  for await (const columns of solutions(host.problem, { ...options, from: solution - 1n })) {
    return Int32Array.from(columns);
  }
  if (solution === 1n) return null;
  // The list has just been gone through, so counting it is no long job, where the solver agrees to.
  const total = await count(host.problem, { signal }).catch(() => undefined);
  const value = String(solution);
  if (total === undefined) throw new Error(say('noSuchSolution', { value }));
  const figures = { total: host.translator.integer(total), about: Number(total) };
  throw new Error(say('fewerSolutions', { value, ...figures }));
}
