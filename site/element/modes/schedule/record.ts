import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';
import { readRoster } from './roster.ts';

const OPTIONS = ['jobs', 'lanes', 'pins', 'closures', 'solution'] as const;
type Option = (typeof OPTIONS)[number];

export const schedule: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['pager', 'edit', 'export'],
  layout: 'page',
  room,
  rows: (host: ModeHost): number => readRoster(host).size,
  load: () => import('./index.ts'),
};
