import type { ModeHost } from '../../mode.ts';
import type { ModeRecord } from '../../mode-record.ts';
import room from './room.css';

const OPTIONS = ['puzzle', 'placed', 'marks'] as const;
type Option = (typeof OPTIONS)[number];

/** The daily puzzles and Nauck's come in one size. */
function overruled(host: ModeHost): [string, Option][] {
  const fixed = /^(daily|nauck|\d{4}-\d\d-\d\d)$/.test(host.written('puzzle') ?? '');
  const ownBoard = host.written('queens') ?? host.written('blocked');
  return fixed && !ownBoard && Number(host.written('n')) !== 8 ? [['n', 'puzzle']] : [];
}

export const play: ModeRecord<Option> = {
  options: OPTIONS,
  controls: ['edit', 'hints', 'puzzles'],
  layout: 'with-panel',
  room,
  overruled,
  isQuick: (host: ModeHost): boolean => host.problem.n <= 12,
  load: () => import('./index.ts'),
};
