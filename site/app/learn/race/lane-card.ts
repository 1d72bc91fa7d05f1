import { html } from 'lit';
import { board } from '../../../element/board/board.ts';
import type { Translator } from '../../../element/i18n/translator.ts';
import { stepSentence } from '../step-view.ts';
import type { Standing } from './lane.ts';
import { raceMessages } from './messages.ts';

const COUNTERS = ['tries', 'placed', 'removed'] as const;

export function laneCard(standing: Standing, translator: Translator) {
  const say = translator.speaker(raceMessages);
  const { strategy, step, view, endedAt } = standing;
  return html`<section class="card lane ${endedAt === undefined ? '' : 'ended'}" aria-labelledby=${strategy}>
    <h2 id=${strategy}>${say(strategy)}</h2>
    <p class="idea muted">${say(`${strategy}-idea`)}</p>
    <div class="stage">${board(view, translator)}</div>
    <p class="sentence">${step && stepSentence(step, translator)}</p>
    <dl>
      ${COUNTERS.map(
        (counter) =>
          html`<div><dt>${say(counter)}</dt><dd>${translator.integer(BigInt(step?.[counter] ?? 0))}</dd></div>`,
      )}
    </dl>
    <p class="outcome">${outcome(standing, translator)}</p>
  </section>`;
}

/** How a search ended, if it has. Min-conflicts proves nothing by stopping. */
export function outcome({ strategy, step, endedAt }: Standing, translator: Translator): string {
  if (endedAt === undefined) return '';
  const failure = strategy === 'min-conflicts' ? 'gaveUp' : 'impossible';
  return translator.speaker(raceMessages)(step?.board ? 'solved' : failure, { tick: endedAt });
}
