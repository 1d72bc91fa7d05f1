import { html } from 'lit';
import { heading, type Page } from '../../page.ts';
import { learnViews } from '../frame.ts';
import { learnMessages } from '../messages.ts';
import { FunnelElement } from './funnel.ts';
import { GrowthElement } from './growth.ts';
import { RaceElement } from './race.ts';

customElements.define('nq-race', RaceElement);
customElements.define('nq-growth', GrowthElement);
customElements.define('nq-funnel', FunnelElement);

export const page: Page = (translator, rest) => {
  if (rest) return undefined;
  const say = translator.speaker(learnMessages);
  const content = html`${learnViews('race', translator)}
    ${heading(say('raceHeading'), say('raceLead'))}
    <nq-race .translator=${translator}></nq-race>
    <div class="findings">
      <nq-growth .translator=${translator}></nq-growth>
      <nq-funnel .translator=${translator}></nq-funnel>
    </div>`;
  return { title: say('race'), content };
};
