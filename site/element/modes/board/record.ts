import type { ModeRecord } from '../../mode-record.ts';

const OPTIONS = ['strategy', 'seed', 'solution'] as const;
type Option = (typeof OPTIONS)[number];

export const board: ModeRecord<Option> = {
  options: OPTIONS,
  controls: [],
  layout: 'board-only',
  load: () => import('./index.ts'),
};
