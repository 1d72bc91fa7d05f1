import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['solution', 'seed', 'view', 'distinct', 'symmetry', 'heat'] as const;
type Option = (typeof OPTIONS)[number];

/** A seeded board is in no list, so it has neither a number nor a gallery. */
function overruled(host: ModeHost): [Option, Option][] {
  const losers: Option[] =
    host.getAttribute('view') === 'gallery' ? ['solution', 'view'] : ['solution'];
  return losers.map((loser) => [loser, 'seed']);
}

export const explore: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['pager', 'size', 'count', 'edit', 'symmetry', 'export'],
  layout: 'with-panel',
  room,
  overruled,
  isQuick: (host: ModeHost): boolean => host.problem.n <= 14,
  load: () => import('./index.ts'),
};
