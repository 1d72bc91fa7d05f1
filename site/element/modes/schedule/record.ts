import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';
import { readRoster } from './roster.ts';

const OPTIONS = ['jobs', 'lanes', 'pins', 'closures', 'solution'] as const;
type Option = (typeof OPTIONS)[number];

/** The longer list of names gives the number of jobs. */
function overruled(host: ModeHost): [string, Option][] {
  const { names, asked } = readRoster(host);
  const longer = names.jobs.length >= names.lanes.length ? 'jobs' : 'lanes';
  return Number(asked) === Number(host.n) ? [] : [['n', longer]];
}

export const schedule: ModeRecord<Option> = {
  options: OPTIONS,
  problem: ['n'],
  controls: ['pager', 'edit', 'export'],
  layout: 'page',
  room,
  rows: (host: ModeHost): number => readRoster(host).size,
  overruled,
  isQuick: (host: ModeHost): boolean => readRoster(host).size <= 12,
  load: () => import('./index.ts'),
};
