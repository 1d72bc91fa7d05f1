import { html } from 'lit';
import { board } from '../../board/board.ts';
import type { Translator } from '../../i18n/translator.ts';
import { stepSentence } from '../../parts/steps/step-view.ts';
import { raceMessages } from './messages.ts';
import type { Standing } from './racer.ts';

const COUNTERS = ['tries', 'placed', 'removed'] as const;

export function racerCard(standing: Standing, translator: Translator) {
  const say = translator.speaker(raceMessages);
  const { strategy, step, view, endedAt } = standing;
  // Brute force tries whole boards, and never places or removes one queen.
  const figure = (counter: (typeof COUNTERS)[number]) =>
    strategy === 'brute-force' && counter !== 'tries'
      ? html`<span role="img" aria-label=${say('notApplicable')}>–</span>`
      : translator.integer(BigInt(step?.[counter] ?? 0));
  // A narrow card must be free to wrap a solution's columns.
  const sentence =
    view && step && stepSentence(view.size, step, translator).replaceAll('\u00a0', ' ');
  return html`<section class="racer ${endedAt === undefined ? '' : 'ended'}" aria-label=${say(strategy)}>
    <p class="strategy">${say(strategy)}</p>
    <div class="stage">${board(view, translator)}</div>
    <p class="idea">${say(`${strategy}-idea`)}</p>
    <p class="sentence">${sentence}</p>
    <p class="outcome">${outcome(standing, translator)}</p>
    <dl part="counters">
      ${COUNTERS.map((counter) => html`<div><dt>${say(counter)}</dt><dd>${figure(counter)}</dd></div>`)}
    </dl>
  </section>`;
}

/** How a search ended, if it has. Min-conflicts proves nothing by stopping. */
export function outcome({ strategy, step, endedAt }: Standing, translator: Translator): string {
  if (endedAt === undefined) return '';
  const failure = strategy === 'min-conflicts' ? 'gaveUp' : 'impossible';
  return translator.speaker(raceMessages)(step?.board ? 'solved' : failure, { tick: endedAt });
}
