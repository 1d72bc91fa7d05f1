import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Heat, heatMap } from '../../../lib/calls/heat.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { retryNotice } from '../../parts/notices.ts';
import type { FullProblem, Picture } from '../../parts/picture.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_QUICK_COUNT, problemKey } from './settings.ts';

/** The number of solutions through each square. */
export class HeatMap {
  readonly #changed: () => void;
  readonly #request: LatestRequest;
  #problem: FullProblem | undefined;
  #heat: Heat | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#request = new LatestRequest(changed);
  }

  get shown(): boolean {
    return this.#heat !== undefined && this.#heat.total > 0n;
  }

  get busy(): boolean {
    return this.#request.busy;
  }

  /** Changes whenever the numbers do. */
  get version(): unknown {
    return this.#heat;
  }

  /** Undefined puts the map away. */
  follow(problem: FullProblem | undefined): void {
    if (problem && this.#problem && problemKey(problem) === problemKey(this.#problem)) return;
    this.#request.reset();
    [this.#problem, this.#heat] = [problem, undefined];
    if (problem && problem.n <= LARGEST_QUICK_COUNT) this.#start(problem);
  }

  retry(): void {
    this.#request.retry();
  }

  /** The exact number for a square, in words, once it is known. */
  describe([row, column]: Square, translator: Translator): string | undefined {
    const through = this.#heat?.through[row]?.[column];
    if (through === undefined || (through === 0n && this.#heat?.fraction !== 1)) return undefined;
    const say = translator.speaker(exploreMessages);
    return say('total', { exact: translator.integer(through), about: Number(through) });
  }

  overlay(picture: Picture, translator: Translator) {
    const heat = this.#heat;
    if (!heat || !this.shown) return nothing;
    return guard([heat, picture, translator], () => drawHeat(heat, picture, translator.language));
  }

  /** What the numbers mean, or the exact one of the square that is pointed at. */
  legend(square: Square | undefined, translator: Translator): string {
    const say = translator.speaker(exploreMessages);
    const through = square && this.describe(square, translator);
    if (!through || !this.#problem) return say('heatLegend');
    return say('heatAt', { ...translator.numbering(this.#problem.n).square(square), through });
  }

  /** How far the map has come. */
  status(retry: () => void, translator: Translator) {
    const problem = this.#problem;
    if (!problem) return nothing;
    const say = translator.speaker(exploreMessages);
    const { state, busy, error } = this.#request;
    const fraction = this.#heat?.fraction ?? 0;
    const press = () => (busy ? this.#request.stop() : this.#start(problem));
    if (this.#heat?.total === 0n) return nothing;
    if (state === 'failed') return retryNotice(error, translator, retry);
    if (fraction === 1 || (state === 'asking' && problem.n <= LARGEST_QUICK_COUNT)) return nothing;
    return html`${problem.n > LARGEST_QUICK_COUNT ? html`<p class="note">${say('heatOffer')}</p>` : nothing}
      <progress aria-label=${say('heatProgress')} .value=${fraction}></progress>
      <button type="button" @click=${press}>${say(busy ? 'heatStop' : 'heatStart')}</button>`;
  }

  #start(problem: FullProblem): void {
    this.#request.ask(
      (signal) =>
        heatMap(problem, {
          signal,
          onProgress: (partial) => {
            if (signal.aborted) return;
            this.#heat = partial;
            this.#changed();
          },
        }),
      (heat) => {
        this.#heat = heat;
      },
    );
  }
}

function drawHeat({ through }: Heat, { problem, columns }: Picture, language: string) {
  // A pinned queen is in every solution, and would make all the other squares look alike.
  const pinnedRows = new Set(problem.queens.map(([row]) => row));
  const cells = through.flatMap((counts, row) =>
    counts.flatMap((count, column) =>
      count > 0n && !pinnedRows.has(row) ? { row, column, count: Number(count) } : [],
    ),
  );
  const counts = cells.map(({ count }) => count);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const { format } = new Intl.NumberFormat(
    language,
    most < 10_000 ? { useGrouping: false } : { notation: 'compact', maximumSignificantDigits: 3 },
  );
  const scale = Math.min(0.0095, 0.038 / Math.max(...counts.map((count) => format(count).length)));
  const tints = cells.map(({ row, column, count }) => {
    const strength = 0.2 + (0.8 * (count - least)) / (most - least || 1);
    return svg`<rect x=${column + 0.07} y=${row + 0.07} width="0.86" height="0.86" rx="0.14"
      fill-opacity=${strength} />`;
  });
  // Under a queen, the tint alone tells.
  const numbers = cells
    .filter(({ row, column }) => columns?.[row] !== column)
    .map(
      ({ row, column, count }) => svg`<text class="square-label"
        transform="translate(${column + 0.5} ${row + 0.5}) scale(${scale})">${format(count)}</text>`,
    );
  const box = `0 0 ${through.length} ${through.length}`;
  return html`<svg class="overlay heat tints" viewBox=${box} aria-hidden="true">${tints}</svg>
    <svg class="overlay heat" viewBox=${box} aria-hidden="true">${numbers}</svg>`;
}
