import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['seed', 'step'] as const;
type Option = (typeof OPTIONS)[number];

export const race: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['playback', 'counters', 'size', 'settings', 'edit'],
  layout: 'page',
  room,
  load: () => import('./index.ts'),
};
