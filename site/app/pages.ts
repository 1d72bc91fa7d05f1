import { html } from 'lit';
import type { Say } from '../element/i18n/translator.ts';
import type { AppMessage } from './messages.ts';

export interface Page {
  /** Its name in the header and in the window's title. */
  readonly name: AppMessage;
  render(say: Say<AppMessage>): unknown;
}

export const HOME = 'explore';

/** The pages by path, in the header's order: `explore` is at `#/explore`. */
export const PAGES = new Map<string, Page>([
  [
    'explore',
    {
      name: 'explore',
      render: (say) => html`${heading(say('exploreHeading'), say('exploreLead'))}
        <n-queens mode="explore"></n-queens>`,
    },
  ],
]);

export const NOT_FOUND: Page = {
  name: 'notFound',
  render: (say) => html`${heading(say('notFound'), say('notFoundLead', { address: location.hash }))}
    <p class="intro"><a href="#/${HOME}">${say('backHome')}</a></p>`,
};

function heading(title: string, lead: string) {
  return html`<div class="intro"><h1 tabindex="-1">${title}</h1><p>${lead}</p></div>`;
}
