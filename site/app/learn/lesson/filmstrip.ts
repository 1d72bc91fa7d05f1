// The 4 × 4 search as a figure. It is folded away, since it answers the questions beside it.
import { html, nothing } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { figureMessages } from '../../../element/i18n/es/figure.ts';
import { addSolverMessages } from '../../../element/i18n/solver-messages.ts';
import type { Translator } from '../../../element/i18n/translator.ts';
import { frames } from '../../../lib/calls/frames.ts';
import { lessonMessages } from './messages.ts';
import type { PartName } from './parts.ts';

addSolverMessages({ en: {}, es: figureMessages });

const FILMSTRIPS: Partial<Record<PartName, Record<'steps' | 'only' | 'across', string>>> = {
  'dead-ends': { steps: '1-21', only: 'place dead-end', across: '3' },
  solutions: { steps: '22-48', only: 'place solution', across: '5' },
};

/** `still` is what a reader without scripts sees. */
export function filmstrip(name: PartName, translator: Translator, still: unknown = nothing) {
  const strip = FILMSTRIPS[name];
  if (!strip) return nothing;
  return html`<details class="filmstrip">
    <summary>${translator.speaker(lessonMessages)('atAGlance')}</summary>
    <n-queens mode="figure" n="4" steps=${strip.steps} only=${strip.only} across=${strip.across}
      lang=${translator.language} coordinates=${translator.coordinates}>${still}</n-queens>
  </details>`;
}

export async function stillFilmstrip(name: PartName, translator: Translator) {
  const strip = FILMSTRIPS[name];
  if (!strip) return nothing;
  const drawn = await frames({ n: '4', coordinates: translator.coordinates, ...strip });
  const boards = drawn.frames.map(({ svg, title, alt }) => {
    const name = alt.map((message) => translator.tell(message)).join(' ');
    return html`<div><div role="img" aria-label=${name}>${unsafeHTML(svg)}</div><span>${title && translator.tell(title)}</span></div>`;
  });
  return html`<div class="frames">${boards}</div>`;
}
