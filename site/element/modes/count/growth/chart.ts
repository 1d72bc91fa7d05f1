// Placed by percentages, not by a viewBox, so that type and marks keep their size on a phone.
import { html, nothing, svg } from 'lit';
import type { Translator } from '../../../i18n/translator.ts';
import { twoDigits } from '../../../parts/estimate/two-digits.ts';
import { type GrowthCurve, type Point, SMALLEST } from './growth.ts';
import { growthMessages } from './messages.ts';

/** By the chart's last size: the power of ten at its top. */
const TOPS: Record<number, number> = { 40: 32, 60: 60, 100: 120, 200: 300 };
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

/** The size on show, and the way to show another. */
interface Choice {
  readonly n: number;
  choose(n: number): void;
}

/** The number of solutions against n. A press on a point is a shortcut for the size field. */
export function growthChart(
  growth: GrowthCurve,
  choice: Choice | undefined,
  translator: Translator,
) {
  const say = translator.speaker(growthMessages);
  const { largest, points, asking } = growth;
  const top = TOPS[largest] ?? largest;
  const x = (n: number) => `${(100 * n) / largest}%`;
  const y = (log10: number) => `${100 - (100 * log10) / top}%`;

  const axes = QUARTERS.map((part) => {
    const [n, power] = [part * largest, part * top];
    return svg`<line class="rule" x2="100%" y1=${y(power)} y2=${y(power)} />
      <text class="y-tick" dx="-0.6em" y=${y(power)} dy="0.35em">${power ? svg`10<tspan dy="-0.5em">${power}</tspan>` : 1}</text>
      <text class="x-tick" x=${x(n)} y="100%" dy="1.4em">${n || 'n'}</text>`;
  });
  const strokes = points.map((to, index) => {
    const from = points[index - 1] ?? to;
    return svg`<line class=${kindOf(to)} x1=${x(from.n)} y1=${y(from.log10)} x2=${x(to.n)} y2=${y(to.log10)} />`;
  });
  const marks = points.map(
    (point) => svg`<circle class=${kindOf(point)} cx=${x(point.n)} cy=${y(point.log10)}
      r=${point.count ? 110 / largest : 3.5}><title>${describe(point, translator)}</title></circle>`,
  );
  const here = points.find(({ n }) => n === choice?.n);
  const targets = points.map(
    (point) => svg`<g @click=${() => choice?.choose(point.n)}>
      <title>${describe(point, translator)}</title>
      <rect x=${x(point.n - (point.count ? 0.5 : largest / 80))} width=${point.count ? x(1) : '2.5%'} height="100%" />
      <circle cx=${x(point.n)} cy=${y(point.log10)} r="7" />
    </g>`,
  );
  const last = points.at(-1);
  const name = last ? say('chart', { smallest: SMALLEST, last: describe(last, translator) }) : '';

  return html`<figure class="card growth" part="growth" aria-busy=${asking.busy}>
    <figcaption class="title">${say('title')}</figcaption>
    <div class="plot">
      <svg role="img" aria-label=${name || say('title')}>
        ${axes}${strokes}${marks}
        ${here ? svg`<circle class="chosen" cx=${x(here.n)} cy=${y(here.log10)} r="7" />` : nothing}
        ${choice ? svg`<g class="targets" part="size">${targets}</g>` : nothing}
      </svg>
    </div>
    <p class="note">
      <span class="key published">${say('published')}</span>
      <span class="key estimated">${say(asking.state === 'failed' ? 'failed' : 'estimated')}</span>
    </p>
  </figure>`;
}

const kindOf = ({ count }: Point) => (count ? 'published' : 'estimated');

function describe({ n, log10, count }: Point, translator: Translator): string {
  const say = translator.speaker(growthMessages);
  if (count) return say('exact', { n, count: translator.integer(count) });
  const { digits, power = 0 } = twoDigits(log10, translator.language);
  return say('about', { n, digits, power });
}
