import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../i18n/translator.ts';
import { iconButton } from './icon-button.ts';
import { partMessages } from './messages.ts';
import { redrawable } from './redrawable.ts';
import { sizeMessages } from './size-messages.ts';
import { type SizeFault, typedSize, UNFINISHED_SIZE } from './typed-size.ts';

/** Long enough that typing 12 does not ask for 1 on the way. */
const TYPING_PAUSE_MS = 400;
/** The smallest power of ten that every language prints with a separator. */
const GROUPED_EXAMPLE = 10_000;

export interface SizeFieldActions {
  /**
   * Gets a whole number in plain digits. Whether it is in range is for the solver to say.
   * It `continues` the last one if that was only the start of it, taken in a pause of the typing.
   */
  choose(text: string, continues: boolean): void;
  step(by: 1 | -1): void;
}

interface SizeFieldView {
  readonly text: string;
  readonly hint: string;
  readonly error: string | undefined;
}

/** The field for n. It is plain text, since a number field hides what it cannot read. */
export class SizeField {
  readonly #actions: SizeFieldActions;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #draft: string | undefined;
  /** Why the draft could not be read. */
  #fault: SizeFault | undefined;
  /** The last size as it was typed. It stays so in the field, where more may be typed after it. */
  #spelling: { typed: string; size: string } | undefined;
  /** The draft that a pause has chosen, while more may still be typed after it. */
  #pausedAt: string | undefined;
  #language = 'en';
  #redraw = () => {};

  constructor(actions: SizeFieldActions) {
    this.#actions = actions;
  }

  /** Whether the field holds text that it could not read, and so did not choose. */
  get refused(): boolean {
    return this.#fault !== undefined;
  }

  /** Drops what was being typed, which a size from elsewhere has overtaken. */
  discardDraft(): void {
    clearTimeout(this.#typing);
    this.#draft = undefined;
    this.#fault = undefined;
  }

  /** Chooses what was being typed, without waiting for the pause. */
  readonly commitDraft = (): void => {
    const [typed, start] = [this.#draft, this.#pausedAt];
    this.#pausedAt = undefined;
    this.discardDraft();
    if (typed === undefined) return;
    const reading = typedSize(typed, this.#language);
    if ('fault' in reading) {
      [this.#draft, this.#fault] = [typed, reading.fault];
      this.#redraw();
      return;
    }
    const { size } = reading;
    this.#spelling = { typed, size };
    this.#actions.choose(size, !!start && typed.startsWith(start));
  };

  readonly #onPause = (): void => {
    const typed = this.#draft;
    this.commitDraft();
    this.#pausedAt = this.refused ? undefined : typed;
  };

  render(view: SizeFieldView, translator: Translator): unknown {
    this.#language = translator.language;
    return redrawable(
      () => this.#draw(view, translator),
      (redraw) => {
        this.#redraw = redraw;
      },
    );
  }

  #draw(view: SizeFieldView, translator: Translator) {
    const say = translator.speaker(partMessages);
    const spelt = this.#spelling?.size === view.text ? this.#spelling.typed : view.text;
    const text = this.#draft ?? spelt;
    const error = this.#fault
      ? translator.speaker(sizeMessages)(this.#fault, { value: text, large: GROUPED_EXAMPLE })
      : view.error;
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
          aria-invalid=${error !== undefined}
          .value=${live(text)}
          @input=${this.#onInput}
          @blur=${this.commitDraft}
          @keydown=${this.#onKey}
        />
        ${iconButton('plus', say('larger'), () => this.#step(1))}
      </div>
      <div class="note" id="size-note">
        ${error === undefined ? view.hint : nothing}
        <p class="error" role="alert">${error}</p>
      </div>
    </div>`;
  }

  #step(by: 1 | -1): void {
    // An arrow key may come before the pause, and then steps from what was typed.
    this.commitDraft();
    this.discardDraft();
    this.#redraw();
    this.#actions.step(by);
  }

  readonly #onInput = (event: Event): void => {
    this.discardDraft();
    this.#draft = (event.target as HTMLInputElement).value;
    this.#redraw();
    if (!UNFINISHED_SIZE.test(this.#draft))
      this.#typing = setTimeout(this.#onPause, TYPING_PAUSE_MS);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') {
      this.#draft = (event.target as HTMLInputElement).value;
      this.commitDraft();
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      this.#step(event.key === 'ArrowUp' ? 1 : -1);
    }
  };
}
