import { LitElement, nothing, type PropertyDeclarations, unsafeCSS } from 'lit';
import boardStyles from '../../element/board/board.css';
import frameStyles from '../../element/frame.css';
import type { Translator } from '../../element/i18n/translator.ts';
import inputStyles from '../../element/input/input.css';
import { failedWork, retryFailedWork } from '../../element/parts/failed-work.ts';
import { retryNotice } from '../../element/parts/notices.ts';
import partStyles from '../../element/parts/parts.css';
import { whenSeen } from '../../element/visibility.ts';
import spokenStyles from '../spoken-only.css' with { type: 'text' };
import learnStyles from './learn.css' with { type: 'text' };

/** The styles of the element's parts, then those of one view. */
export const stylesWith = (...own: string[]) =>
  [frameStyles, boardStyles, partStyles, inputStyles, spokenStyles, learnStyles, ...own].map(
    unsafeCSS,
  );

/** A piece of a page that has the solver work for it, from when it nears the viewport until it is removed. */
export abstract class LearnElement extends LitElement {
  static override properties: PropertyDeclarations = { translator: { attribute: false } };
  declare translator: Translator;

  readonly #retry = () => this.restart();
  #error: unknown;
  #running: AbortController | undefined;
  #stopWaiting: (() => void) | undefined;

  /** Does the work, and asks for an update whenever there is more to show. */
  protected abstract run(signal: AbortSignal): Promise<void>;

  /** What must near the viewport for the work to start. */
  protected get box(): Element {
    return this;
  }

  protected get started(): boolean {
    return this.#running !== undefined;
  }

  /** Abandons the work under way, and begins afresh. */
  protected async restart(): Promise<void> {
    this.#stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.requestUpdate();
    try {
      await this.run(signal);
    } catch (error) {
      if (!signal.aborted) {
        this.#error = error;
        failedWork.add(this.#retry);
      }
    }
    this.requestUpdate();
  }

  protected failure() {
    if (!failedWork.has(this.#retry)) return nothing;
    return retryNotice(this.#error, this.translator, retryFailedWork);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWaiting = whenSeen(this.box, () => this.restart());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  #stop(): void {
    this.#stopWaiting?.();
    this.#running?.abort();
    this.#running = undefined;
    failedWork.delete(this.#retry);
  }
}
