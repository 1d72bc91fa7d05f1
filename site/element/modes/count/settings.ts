import { cores } from '../../../lib/pool.ts';
import type { ModeHost } from '../../mode.ts';
import { sizeArgument } from '../../parts/size.ts';

/** What to count and with how many workers, as the attributes say it. The solver judges it. */
export interface Settings {
  readonly problem: ModeHost['problem'];
  readonly distinct: boolean;
  readonly workers: number;
}

const SWITCH = new Map([
  [null, false],
  ['false', false],
  ['0', false],
  ['', true],
  ['true', true],
  ['1', true],
]);

export function readSettings(host: ModeHost): Settings {
  const distinct = host.getAttribute('distinct');
  const workers = host.getAttribute('workers');
  return {
    problem: host.problem,
    // As with a size, nonsense goes through, so that the solver's refusal can name it.
    distinct: (SWITCH.get(distinct) ?? distinct) as boolean,
    workers: workers === null ? cores() : sizeArgument(workers),
  };
}

export function isEmptyBoard({ problem }: Settings): boolean {
  return problem.queens.length === 0 && problem.blocked.length === 0;
}
