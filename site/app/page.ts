// The contract between the site's frame and the pages that it loads.
import { html, nothing } from 'lit';
import type { Translator } from '../element/i18n/translator.ts';

export interface View {
  /** For the window's title. */
  readonly title: string;
  readonly content: unknown;
  /** Shown inside someone else's page, and so without the site around it. */
  readonly bare?: boolean;
}

/** `rest` is the path below the page's own. A page that has nothing there returns undefined. */
export type Page = (translator: Translator, rest: string) => View | undefined;

/** Every page has one, which takes the focus when the visitor arrives. */
export function heading(title: string, lead?: unknown) {
  return html`<div class="intro">
    <h1 tabindex="-1">${title}</h1>
    ${lead ? html`<p>${lead}</p>` : nothing}
  </div>`;
}
