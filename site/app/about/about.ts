/** The text under a page's widget: what it is and how it works. It needs no script. */
import { html, nothing } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import facts from '../facts.ts';
import { type AboutPage, aboutText } from './text.ts';

export function about(page: AboutPage, translator: Translator) {
  const sections = aboutText[translator.language][page].map(
    ([title, text]) => html`<section><h2>${title}</h2><p>${text}</p></section>`,
  );
  return html`<div class="about">${sections}${page === 'explore' ? countsTable(translator) : nothing}</div>`;
}

function countsTable(translator: Translator) {
  const { title, all, distinct } = aboutText[translator.language].table;
  const row = (name: string, kind: 'all' | 'distinct') =>
    html`<tr><th scope="row">${name}</th>${facts.counts.map((count) => html`<td>${translator.integer(BigInt(count[kind]))}</td>`)}</tr>`;
  return html`<section class="counts" aria-labelledby="counts" tabindex="0">
    <h2 id="counts">${title}</h2>
    <table>
      <tr><th scope="row">n</th>${facts.counts.map((_, index) => html`<th scope="col">${index + 1}</th>`)}</tr>
      ${row(all, 'all')} ${row(distinct, 'distinct')}
    </table>
  </section>`;
}
