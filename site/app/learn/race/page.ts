import { html } from 'lit';
import type { Translator } from '../../../element/i18n/translator.ts';
import { hrefTo } from '../../address.ts';
import { damageNotice } from '../../linked-element.ts';
import { heading, type Page, type View } from '../../page.ts';
import { learnViews } from '../frame.ts';
import { learnMessages } from '../messages.ts';
import { FunnelElement } from './funnel.ts';
import { GrowthElement } from './growth.ts';
import { FIRST_SETTING, linkedSetting } from './link.ts';
import { raceMessages } from './messages.ts';
import { RaceElement } from './race.ts';
import { FIRST_SEED, Racer, STRATEGIES } from './racer.ts';
import { racerCard } from './racer-card.ts';

customElements.define('nq-race', RaceElement);
customElements.define('nq-growth', GrowthElement);
customElements.define('nq-funnel', FunnelElement);

/** Every strategy has ended the first problem long before. */
const LATE_TICK = 1_000_000;

function about(translator: Translator) {
  const say = translator.speaker(raceMessages);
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

export const page: Page = (translator) => {
  const { setting, damage } = linkedSetting();
  return view(
    translator,
    html`${damageNotice(damage, translator)}
      <nq-race .linked=${setting} .translator=${translator}></nq-race>
      ${about(translator)}
      <div class="findings">
        <nq-growth .translator=${translator}></nq-growth>
        <nq-funnel .translator=${translator}></nq-funnel>
      </div>`,
  );
};

/** The finish of the first race. */
export async function still(translator: Translator): Promise<View> {
  const say = translator.speaker(raceMessages);
  const race = new AbortController();
  const standings = await Promise.all(
    STRATEGIES.map((name) => new Racer(FIRST_SETTING, name, FIRST_SEED, race.signal).at(LATE_TICK)),
  ).finally(() => race.abort());
  return view(
    translator,
    html`<div class="race-still">
        <p class="finish">${say('stillNote', { n: FIRST_SETTING.n })}</p>
        <div class="racers">${standings.map((standing) => racerCard(standing, translator))}</div>
        <p class="note">${say('clockNote')}</p>
      </div>
      ${about(translator)}`,
  );
}
