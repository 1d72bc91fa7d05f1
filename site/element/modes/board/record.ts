import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';

const OPTIONS = ['strategy', 'seed', 'solution'] as const;
type Option = (typeof OPTIONS)[number];

function isQuick(host: ModeHost): boolean {
  const { n, queens, blocked } = host.problem;
  const strategy = host.getAttribute('strategy') ?? 'auto';
  if (strategy === 'brute-force') return n <= 8;
  if (strategy === 'backtrack' || host.getAttribute('solution') !== null) return n <= 12;
  return n <= (strategy === 'auto' && queens.length + blocked.length === 0 ? 1000 : 32);
}

export const board: ModeRecord<Option> = {
  options: OPTIONS,
  controls: [],
  layout: 'board-only',
  overruled: () => [['seed', 'solution']],
  isQuick,
  load: () => import('./index.ts'),
};
