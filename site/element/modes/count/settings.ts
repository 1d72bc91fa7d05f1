import { cores } from '../../../lib/pool/pool.ts';
import type { ModeHost } from '../../mode.ts';
import { sizeArgument } from '../../parts/size.ts';
import { readSwitch } from '../../parts/switch.ts';

/** What to count and with how many workers, as the attributes say it. The solver judges it. */
export interface Settings {
  readonly problem: ModeHost['problem'];
  readonly distinct: boolean;
  readonly workers: number;
}

export function readSettings(host: ModeHost): Settings {
  const distinct = host.getAttribute('distinct');
  const workers = host.getAttribute('workers');
  return {
    problem: host.problem,
    // As with a size, nonsense goes through, so that the solver's refusal can name it.
    distinct: (readSwitch(distinct ?? 'false') ?? distinct) as boolean,
    workers: workers === null ? cores() : sizeArgument(workers),
  };
}

export function isEmptyBoard({ problem }: Pick<Settings, 'problem'>): boolean {
  return problem.queens.length === 0 && problem.blocked.length === 0;
}
