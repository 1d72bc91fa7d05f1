import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../i18n/translator.ts';
import { iconButton } from './icon-button.ts';
import { partMessages } from './messages.ts';

/** Long enough that typing 12 does not ask for 1 on the way. */
const TYPING_PAUSE_MS = 400;

export interface SizeFieldActions {
  choose(text: string): void;
  step(by: 1 | -1): void;
}

/** The field for n. It is plain text, since a number field hides what it cannot read. */
export class SizeField {
  readonly #actions: SizeFieldActions;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #draft: string | undefined;

  constructor(actions: SizeFieldActions) {
    this.#actions = actions;
  }

  /** Drops what was being typed, which a size from elsewhere has overtaken. */
  discardDraft(): void {
    clearTimeout(this.#typing);
    this.#draft = undefined;
  }

  render(view: { text: string; hint: string; error: string | undefined }, translator: Translator) {
    const say = translator.speaker(partMessages);
    return html`<div class="size-field" part="size">
      <label class="title" for="size">${say('size')}</label>
      <div class="stepper">
        ${iconButton('minus', say('smaller'), () => this.#step(-1))}
        <input
          id="size"
          inputmode="numeric"
          autocomplete="off"
          enterkeyhint="go"
          aria-describedby="size-note"
          aria-invalid=${view.error !== undefined}
          .value=${live(this.#draft ?? view.text)}
          @input=${this.#onInput}
          @blur=${this.#commitDraft}
          @keydown=${this.#onKey}
        />
        ${iconButton('plus', say('larger'), () => this.#step(1))}
      </div>
      <div class="note" id="size-note">
        ${view.error === undefined ? view.hint : nothing}
        <p class="error" role="alert">${view.error}</p>
      </div>
    </div>`;
  }

  #step(by: 1 | -1): void {
    this.discardDraft();
    this.#actions.step(by);
  }

  readonly #commitDraft = (): void => {
    const draft = this.#draft;
    this.discardDraft();
    if (draft !== undefined) this.#actions.choose(draft);
  };

  readonly #onInput = (event: Event): void => {
    clearTimeout(this.#typing);
    this.#draft = (event.target as HTMLInputElement).value;
    this.#typing = setTimeout(this.#commitDraft, TYPING_PAUSE_MS);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') {
      this.#draft = (event.target as HTMLInputElement).value;
      this.#commitDraft();
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      this.#step(event.key === 'ArrowUp' ? 1 : -1);
    }
  };
}
