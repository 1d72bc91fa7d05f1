import type { ModeRecord } from '../../mode-record.ts';

const OPTIONS = ['solution', 'seed', 'view', 'distinct', 'symmetry', 'heat'] as const;
type Option = (typeof OPTIONS)[number];

export const explore: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['pager', 'size', 'count', 'edit', 'symmetry', 'export'],
  layout: 'with-panel',
  load: () => import('./index.ts'),
};
