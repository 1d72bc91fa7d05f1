import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['distinct', 'workers'] as const;
type Option = (typeof OPTIONS)[number];

export const count: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['size', 'settings', 'growth', 'edit', 'export'],
  layout: 'page',
  room,
  isQuick: (host: ModeHost): boolean => host.problem.n <= 12,
  load: () => import('./index.ts'),
};
