import type { Translator } from '../../i18n/translator.ts';
import { formatDay } from './dates.ts';
import { type Game, kindOf } from './game.ts';
import { playMessages } from './messages.ts';

/** What a game is called: "Daily puzzle, Jan 31, 2030" or "Hard, 8×8". */
export function titleOf({ puzzle, problem }: Game, translator: Translator): string {
  const say = translator.speaker(playMessages);
  const kind = kindOf(puzzle) ?? 'free';
  if (kind === 'daily') {
    return say('dailyTitle', {
      date: formatDay(puzzle, translator.language, { dateStyle: 'medium' }),
    });
  }
  if (kind === 'all') return say('allTitle');
  return kind === 'nauck' ? say(kind) : say('sizedTitle', { kind: say(kind), n: problem.n });
}
