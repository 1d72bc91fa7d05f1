// The lesson's text and its table of contents, which are the same with scripts and without.
import { html, nothing } from 'lit';
import type { Translator } from '../../../element/i18n/translator.ts';
import { written } from '../../../element/parts/steps/placement.ts';
import { hrefTo } from '../../address.ts';
import { filmstrip } from './filmstrip.ts';
import { type LessonMessage, lessonMessages } from './messages.ts';
import { PART_NAMES, type PartName } from './parts.ts';
import { lessonText } from './text.ts';

const EXHIBIT_LINE = '---';

const visualiser = (attributes: Record<string, string>) =>
  hrefTo('learn', new Map(Object.entries(attributes)));

/** The link that ends a part. */
const WAYS_ON: Partial<Record<PartName, [LessonMessage, () => string]>> = {
  recursion: ['toCode', () => visualiser({ n: '4', listing: 'python' })],
  pruning: ['toTree', () => visualiser({ n: '6' })],
  reading: ['toRace', () => hrefTo('race')],
};

/** What the prose calls the things on the 4 × 4 board. */
function namesFor(translator: Translator) {
  const numbering = translator.numbering(4);
  return {
    coordinates: translator.coordinates,
    top: numbering.row(0),
    second: numbering.column(1),
    solution: written([1, 3, 0, 2], translator),
    mirror: written([2, 0, 3, 1], translator),
  };
}

function paragraph(line: string) {
  const pieces = line
    .replaceAll(/ ([×=]) /g, '\u00a0$1\u00a0')
    .split(/(\*.*?\*|_.*?_)/)
    .map((piece) => {
      if (piece.startsWith('*')) return html`<dfn>${piece.slice(1, -1)}</dfn>`;
      return piece.startsWith('_') ? html`<cite>${piece.slice(1, -1)}</cite>` : piece;
    });
  return html`<p>${pieces}</p>`;
}

/** What a part has for its exhibit, and for its figure until that has loaded. */
type Pictures = (name: PartName) => { exhibit: unknown; still?: unknown };

export function article(translator: Translator, picturesOf: Pictures) {
  const say = translator.speaker(lessonMessages);
  const text = translator.speaker(lessonText);
  const names = namesFor(translator);

  const entry = (name: PartName) =>
    html`<li><a href=${hrefTo('lesson', name)}>${text(`${name}-title`)}</a></li>`;
  const part = (name: PartName) => {
    const lines = text(name, names).split('\n');
    const { exhibit, still } = picturesOf(name);
    const gap = lines.indexOf(EXHIBIT_LINE);
    const [label, address] = WAYS_ON[name] ?? [];
    const wayOn = label
      ? html`<p class="way-on"><a href=${address?.()}>${say(label)}</a></p>`
      : nothing;
    return html`<section>
      <h2 id=${name} tabindex="-1">${text(`${name}-title`)}</h2>
      <div class="prose">${lines.slice(0, gap).map(paragraph)}</div>
      ${exhibit}
      <div class="prose">${lines.slice(gap + 1).map(paragraph)}${filmstrip(name, translator, still)}</div>
      ${wayOn}
    </section>`;
  };
  return html`<nav class="contents" aria-label=${say('contents')}>
      <p>${say('contents')} <span class="resume"></span></p>
      <ol>${PART_NAMES.map(entry)}</ol>
    </nav>
    <article>${PART_NAMES.map(part)}</article>`;
}
