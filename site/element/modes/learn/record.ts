import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['step', 'panes', 'listing', 'order', 'base', 'labels'] as const;
type Option = (typeof OPTIONS)[number];

export const learn: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['playback', 'counters', 'size', 'settings', 'export'],
  layout: 'with-panes',
  room,
  load: () => import('./index.ts'),
};
