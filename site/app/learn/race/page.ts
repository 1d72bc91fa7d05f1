import { html } from 'lit';
import type { Translator } from '../../../element/i18n/translator.ts';
import { DEFAULT_SEED } from '../../../element/modes/race/attributes.ts';
import { Racer, STRATEGIES } from '../../../element/modes/race/racer.ts';
import { racerCard } from '../../../element/modes/race/racer-card.ts';
import { hrefTo } from '../../address.ts';
import { linkedElement } from '../../linked-element.ts';
import { heading, type Page, type View } from '../../page.ts';
import { learnViews } from '../frame.ts';
import { learnMessages } from '../messages.ts';
import { FunnelElement } from './funnel.ts';
import { GrowthElement } from './growth.ts';
import { FIRST_SIZE, linkedRace } from './link.ts';
import { racePageMessages } from './messages.ts';

customElements.define('nq-growth', GrowthElement);
customElements.define('nq-funnel', FunnelElement);

/** Every strategy has ended the first problem long before. */
const LATE_TICK = 1_000_000;

function about(translator: Translator) {
  const say = translator.speaker(racePageMessages);
  const paragraphs = STRATEGIES.map(
    (strategy) => html`<p><strong>${say(strategy)}</strong> ${say(`${strategy}-about`)}</p>`,
  );
  return html`<section class="strategies">
    <h2>${say('aboutHeading')}</h2>
    <div>${paragraphs}</div>
    <p>${say('aboutProof')} <a href=${hrefTo('lesson')}>${say('toLesson')}</a></p>
  </section>`;
}

function view(translator: Translator, body: unknown): View {
  const say = translator.speaker(learnMessages);
  const content = html`${learnViews('race', translator)}
    ${heading(say('raceHeading'), say('raceLead'))} ${body}`;
  return { title: say('race'), content };
}

export const page: Page = (translator) =>
  view(
    translator,
    html`${linkedElement('race', translator, { n: String(FIRST_SIZE) }, linkedRace())}
      ${about(translator)}
      <div class="findings">
        <nq-growth .translator=${translator}></nq-growth>
        <nq-funnel .translator=${translator}></nq-funnel>
      </div>`,
  );

/** The finish of the first race. */
export async function still(translator: Translator): Promise<View> {
  const say = translator.speaker(racePageMessages);
  const race = new AbortController();
  const { signal } = race;
  const standings = await Promise.all(
    STRATEGIES.map((name) =>
      new Racer({ n: FIRST_SIZE }, name, DEFAULT_SEED, signal).at(LATE_TICK, signal),
    ),
  ).finally(() => race.abort());
  return view(
    translator,
    html`<div class="race-still"><div data-mode="race">
        <p class="finish">${say('stillNote', { n: FIRST_SIZE })}</p>
        <div class="racers">${standings.map((standing) => racerCard(standing, translator))}</div>
        <p class="note">${say('clockNote')}</p>
      </div></div>
      ${about(translator)}`,
  );
}
