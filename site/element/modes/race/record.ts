import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['seed', 'step'] as const;
type Option = (typeof OPTIONS)[number];

export const race: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['playback', 'counters', 'size', 'settings', 'edit'],
  layout: 'page',
  room,
  // Brute force takes a step at every tick, and on a larger board it needs millions.
  isQuick: (host: ModeHost): boolean =>
    host.problem.n <= 7 || Number(host.getAttribute('step')) <= 100_000,
  load: () => import('./index.ts'),
};
