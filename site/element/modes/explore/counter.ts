import { html, nothing } from 'lit';
import { admitCount } from '../../../lib/counting/count.ts';
import { count, type Progress } from '../../../lib/index.ts';
import { formatDuration } from '../../i18n/duration.ts';
import { canRetry } from '../../i18n/failures.ts';
import type { Translator } from '../../i18n/translator.ts';
import { Estimator } from '../../parts/estimate/estimator.ts';
import { estimateCaption, estimateFigure } from '../../parts/estimate/view.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { retryNotice } from '../../parts/notices.ts';
import { isConstrained } from '../../parts/picture.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_QUICK_COUNT, listKey, type Query } from './settings.ts';

/** How many solutions the list has: counted where that is quick, and otherwise estimated until a count is asked for. */
export class SolutionCounter {
  total: bigint | undefined;

  readonly #changed: () => void;
  readonly #request: LatestRequest;
  readonly #admission: LatestRequest;
  #estimator: Estimator | undefined;
  #query: Query | undefined;
  #quick = true;
  #progress: Progress | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#request = new LatestRequest(changed);
    this.#admission = new LatestRequest(changed);
  }

  /** Forgets the count of any other list. */
  follow(query: Query, impossible: boolean): void {
    if (this.#query && listKey(this.#query) === listKey(query)) return;
    this.close();
    this.#query = query;
    const { problem, distinct } = query;
    this.#quick = impossible || problem.n <= LARGEST_QUICK_COUNT;
    if (impossible) this.total = 0n;
    else if (this.#quick) this.start();
    else {
      this.#estimator = new Estimator(problem, distinct, this.#changed);
      this.#estimator.start();
      if (this.#estimator.tooLarge) return;
      this.#admission.ask(
        (signal) => admitCount(problem, { distinct, signal }),
        () => undefined,
      );
    }
  }

  close(): void {
    this.#request.reset();
    this.#admission.reset();
    this.#estimator?.rest();
    this.total = this.#progress = this.#query = this.#estimator = undefined;
  }

  start(): void {
    if (!this.#query) return;
    const { problem, distinct } = this.#query;
    this.total = this.#progress = undefined;
    this.#request.ask(
      (signal) =>
        count(problem, {
          signal,
          distinct,
          onProgress: (progress) => {
            if (signal.aborted) return;
            this.#progress = progress;
            this.#changed();
          },
        }),
      (total) => {
        this.total = total;
      },
    );
  }

  retry(): void {
    for (const request of [this.#request, this.#admission, this.#estimator?.asking]) {
      if (canRetry(request?.error)) request?.retry();
    }
  }

  /** `waiting` is shown in place of a figure, and its caption, until there is a board to count. */
  render(
    actions: { begin(): void; retry(): void },
    waiting: string | undefined,
    translator: Translator,
  ) {
    const say = translator.speaker(exploreMessages);
    const { busy } = this.#request;
    const press = () => (busy ? this.#request.stop() : actions.begin());
    const failed = [this.#request, this.#admission, this.#estimator?.asking].find(
      (request) =>
        request?.state === 'failed' && (request === this.#request || canRetry(request.error)),
    );
    const countable = !this.#estimator?.tooLarge && this.#admission.state !== 'failed';
    // Screen readers hear the outcome, and are spared four updates a second before it.
    return html`<div class="solution-count">
      <div role="status" aria-busy=${busy || !!this.#estimator?.asking.busy}>
        <p class=${waiting ? 'figure waiting' : 'figure'}>${waiting ?? this.#figure(translator)}</p>
        <p class=${this.#quick ? 'caption' : 'caption estimated'}>${failed || waiting ? '' : this.#detail(translator)}</p>
      </div>
      ${failed ? retryNotice(failed.error, translator, actions.retry) : nothing}
      ${
        this.#quick || !countable
          ? nothing
          : html`<progress aria-label=${say('countProgress')} .value=${this.#progress?.fraction ?? 0}></progress>
            <button type="button" @click=${press}>${say(busy ? 'stop' : 'count')}</button>`
      }
    </div>`;
  }

  #figure(translator: Translator) {
    const say = translator.speaker(exploreMessages);
    if (this.total !== undefined && this.#query) {
      const noun = this.#query.distinct ? 'classes' : 'total';
      return say(isConstrained(this.#query.problem) ? `${noun}Left` : noun, {
        exact: translator.integer(this.total),
        about: Number(this.total),
      });
    }
    if (this.#quick) return say(this.#request.busy ? 'counting' : 'countTitle');
    if (this.#request.busy || this.#request.state === 'stopped') {
      return say('soFar', { exact: translator.integer(this.#progress?.count ?? 0n) });
    }
    const about = estimateFigure(this.#estimator, translator);
    return about ? html`${about.amount} ${about.noun}` : say('countTitle');
  }

  #detail(translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const { fraction = 0, remainingMs = null } = this.#progress ?? {};
    if (this.#request.state === 'stopped') return say('stoppedAt', { fraction });
    if (this.#quick || this.total !== undefined) return '';
    if (!this.#request.busy) return estimateCaption(this.#estimator, translator);
    if (remainingMs === null) return say('estimating', { fraction });
    // An estimate is not good to the millisecond.
    const time = formatDuration(Math.ceil(remainingMs / 1000) * 1000 || 1000, translator.language);
    return say('timeLeft', { fraction, time });
  }
}
