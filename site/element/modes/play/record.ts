import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['puzzle', 'placed', 'marks'] as const;
type Option = (typeof OPTIONS)[number];

export const play: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['edit', 'hints', 'puzzles'],
  layout: 'with-panel',
  room,
  load: () => import('./index.ts'),
};
