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

const LARGEST_QUICK_SEARCH = 8;

export const figure: ModeRecord<Option> = {
  options: OPTIONS,
  chessNames: true,
  controls: [],
  layout: 'board-only',
  room,
  // To keep only some steps, a filmstrip may run through a million.
  isQuick: (host) => host.getAttribute('only') === null || Number(host.n) <= LARGEST_QUICK_SEARCH,
  load: () => import('./index.ts'),
};
