import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = [
  'attacked',
  'conflicts',
  'highlight',
  'arrows',
  'labels',
  'caption',
  'alt',
  'monochrome',
  'strategy',
  'steps',
  'only',
  'seed',
  'across',
] as const;
type Option = (typeof OPTIONS)[number];

export const figure: ModeRecord<Option> = {
  options: OPTIONS,
  controls: [],
  layout: 'board-only',
  room,
  load: () => import('./index.ts'),
};
