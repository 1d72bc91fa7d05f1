import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = [
  'text',
  'all',
  'size',
  'format',
  'base',
  'order',
  'queen',
  'view',
  'page',
] as const;
type Option = (typeof OPTIONS)[number];

export const check: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['edit'],
  layout: 'page',
  room,
  load: () => import('./index.ts'),
};
