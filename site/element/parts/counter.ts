import { html } from 'lit';
import { count, type Progress } from '../../lib/index.ts';
import { formatDuration } from '../i18n/duration.ts';
import type { Translator } from '../i18n/translator.ts';
import { Inquiry } from './inquiry.ts';
import { partMessages } from './messages.ts';

/** Counts the solutions of one size on request, with progress and a way to stop. */
export class Counter {
  readonly #changed: () => void;
  readonly #inquiry: Inquiry;
  #progress: Progress | undefined;
  #result: { total: bigint; elapsedMs: number } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#inquiry = new Inquiry(changed);
  }

  get total(): bigint | undefined {
    return this.#result?.total;
  }

  /** Stops counting and forgets the count, for it belongs to another board. */
  reset(): void {
    this.#inquiry.reset();
    this.#progress = undefined;
    this.#result = undefined;
  }

  /** `begin` answers the button, and is undefined while there is no board to count. */
  render(begin: (() => void) | undefined, translator: Translator) {
    const say = translator.speaker(partMessages);
    const { busy, state, error } = this.#inquiry;
    const { figure, detail } = this.#report(translator);
    const press = () => {
      if (this.#inquiry.busy) this.#inquiry.stop();
      else begin?.();
    };
    // Screen readers hear the outcome, and are spared four updates a second before it.
    return html`<div class="counter">
      <div role="status" aria-busy=${busy}>
        <p class="figure">${figure}</p>
        <p class="note">
          ${state === 'failed' ? html`<span class="error">${translator.explain(error)}</span>` : detail}
        </p>
      </div>
      <progress
        aria-label=${say('countProgress')}
        .value=${this.#result ? 1 : (this.#progress?.fraction ?? 0)}
      ></progress>
      <button
        type="button"
        class=${busy ? '' : 'primary'}
        aria-disabled=${!busy && !begin}
        @click=${press}
      >
        ${say(busy ? 'stop' : 'count')}
      </button>
    </div>`;
  }

  start(size: number): void {
    this.reset();
    const started = performance.now();
    this.#inquiry.ask(
      (signal) =>
        count(size, {
          signal,
          onProgress: (progress) => {
            if (signal.aborted) return;
            this.#progress = progress;
            this.#changed();
          },
        }),
      (total) => {
        this.#result = { total, elapsedMs: performance.now() - started };
      },
    );
  }

  #report(translator: Translator): { figure: string; detail: string } {
    const say = translator.speaker(partMessages);
    const time = (milliseconds: number) => formatDuration(milliseconds, translator.language);
    if (this.#result) {
      const { total, elapsedMs } = this.#result;
      return {
        figure: say('total', { exact: translator.integer(total), about: Number(total) }),
        detail: say('countedIn', { time: time(elapsedMs) }),
      };
    }
    const { busy, state } = this.#inquiry;
    if (!busy && state !== 'stopped') {
      return { figure: say('countTitle'), detail: say('countInvitation') };
    }
    const { fraction = 0, count: soFar = 0n, remainingMs = null } = this.#progress ?? {};
    const figure = say('soFar', { exact: translator.integer(soFar) });
    if (!busy) return { figure, detail: say('stoppedAt', { fraction }) };
    if (remainingMs === null) return { figure, detail: say('estimating', { fraction }) };
    // An estimate is not good to the millisecond.
    const left = time(Math.ceil(remainingMs / 1000) * 1000 || 1000);
    return { figure, detail: say('timeLeft', { fraction, time: left }) };
  }
}
