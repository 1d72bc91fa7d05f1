import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { damageNotice } from '../../linked-element.ts';
import { heading, type Page } from '../../page.ts';
import { learnViews } from '../frame.ts';
import { learnMessages } from '../messages.ts';
import { FunnelElement } from './funnel.ts';
import { GrowthElement } from './growth.ts';
import { linkedSetting } from './link.ts';
import { RaceElement } from './race.ts';

customElements.define('nq-race', RaceElement);
customElements.define('nq-growth', GrowthElement);
customElements.define('nq-funnel', FunnelElement);

export const page: Page = (translator, rest) => {
  if (rest) return undefined;
  const say = translator.speaker(learnMessages);
  // Each address and each language is a new race, and the findings need only the language.
  const race = keyed({}, html`<nq-race .translator=${translator}></nq-race>`);
  const findings = html`<nq-growth .translator=${translator}></nq-growth>
    <nq-funnel .translator=${translator}></nq-funnel>`;
  const content = html`${learnViews('race', translator)}
    ${heading(say('raceHeading'), say('raceLead'))}
    ${damageNotice(linkedSetting().damage, translator)} ${race}
    <div class="findings">${keyed(translator, findings)}</div>`;
  return { title: say('race'), content };
};
