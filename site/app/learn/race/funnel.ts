import { html } from 'lit';
import { measure } from '../../../lib/calls/trace.ts';
import { count } from '../../../lib/index.ts';
import { LearnElement, stylesWith } from '../learn-element.ts';
import findingStyles from './findings.css' with { type: 'text' };
import { type RacePageMessage, racePageMessages } from './messages.ts';

const N = 8;
/** Far more than the whole search takes. */
const MOST_STEPS = 1_000_000;

const factorial = (n: bigint): bigint => (n > 1n ? n * factorial(n - 1n) : 1n);
const choose = (n: bigint, k: bigint) => factorial(n) / (factorial(k) * factorial(n - k));

/** How each idea narrows the eight queens' search. */
export class FunnelElement extends LearnElement {
  static override styles = stylesWith(findingStyles);

  #levels: [RacePageMessage, bigint][] = [];

  protected async run(signal: AbortSignal): Promise<void> {
    const n = BigInt(N);
    const [{ placed }, solutions, distinct] = await Promise.all([
      measure(N, MOST_STEPS, { strategy: 'backtrack', until: 'all', signal }),
      count(N, { workers: 1, signal }),
      count(N, { workers: 1, distinct: true, signal }),
    ]);
    this.#levels = [
      ['anywhere', choose(n * n, n)],
      ['oneARow', n ** n],
      ['permutations', factorial(n)],
      ['placements', BigInt(placed)],
      ['solutions', solutions],
      ['distinct', distinct],
    ];
  }

  protected override render() {
    const say = this.translator.speaker(racePageMessages);
    const digits = (total: bigint | undefined) => Math.log10(Number(total));
    const level = ([name, total]: [RacePageMessage, bigint]) => {
      const width = (100 * digits(total)) / digits(this.#levels[0]?.[1]);
      return html`<li>
        <svg aria-hidden="true"><rect x="${(100 - width) / 2}%" width="${width}%" height="100%" rx="4" /></svg>
        <strong>${this.translator.integer(total)}</strong> ${say(name)}
      </li>`;
    };
    return html`<h2>${say('funnelHeading')}</h2>
      <p class="muted">${say('funnelLead')}</p>
      <div class="card funnel" tabindex="-1">
        <ol>${this.#levels.map(level)}</ol>
        <div class="notice">${this.failure()}</div>
      </div>
      <p class="note">${say('funnelNote')}</p>`;
  }
}
