import type { Translator } from '../../i18n/translator.ts';
import { formatDay } from './dates.ts';
import { type Game, kindOf } from './game.ts';
import { playMessages } from './messages.ts';
import type { PlayerRecords } from './saving/player-records.ts';

/** What a game is called, after the button that opens it: "Daily puzzle, Jan 31, 2030" or "Hard, 8×8". */
export function titleOf(
  { puzzle, problem }: Game,
  { found }: PlayerRecords,
  translator: Translator,
): string {
  const say = translator.speaker(playMessages);
  const kind = kindOf(puzzle) ?? 'free';
  if (kind === 'daily') {
    return say('dailyTitle', {
      date: formatDay(puzzle, translator.language, { dateStyle: 'medium' }),
    });
  }
  if (kind === 'all') return say(kind, { total: found.total ?? 0 });
  return kind === 'nauck' ? say(kind) : say('sizedTitle', { kind: say(kind), n: problem.n });
}
