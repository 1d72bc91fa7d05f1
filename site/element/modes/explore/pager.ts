import { html } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { iconButton } from '../../parts/icon-button.ts';
import { exploreMessages } from './messages.ts';
import type { SolutionBrowser } from './solution-browser.ts';

/** Previous and Next, around the solution's number. `counted` is the total, if a count gave it. */
export function pager(
  browser: SolutionBrowser,
  counted: bigint | undefined,
  translator: Translator,
) {
  const say = translator.speaker(exploreMessages);
  const { page } = browser;
  const position = () => {
    if (!page) return '';
    if (!page.columns) return say('none');
    const number = page.rank + 1;
    const total = counted ?? page.listing.total;
    if (total === undefined) return say('position', { number });
    return say('positionOf', { number, total: translator.integer(BigInt(total)) });
  };
  return html`<div class="pager" role="group" aria-label=${say('solutions')}>
    ${iconButton('previous', say('previous'), () => browser.turn(-1), browser.canTurn(-1))}
    <p class="position title" role="status">${position()}</p>
    ${iconButton('next', say('next'), () => browser.turn(1), browser.canTurn(1))}
  </div>`;
}
