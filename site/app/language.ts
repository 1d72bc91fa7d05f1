import { html, nothing } from 'lit';
import { LANGUAGES, type Language, Translator } from '../element/i18n/translator.ts';
import { Stored } from '../element/parts/storage.ts';
import { appMessages } from './messages.ts';

/** Each in its own words, so that a visitor can find it from any other. */
const NAMES: Record<Language, string> = { en: 'English', es: 'Español' };

const isLanguage = (value: unknown): value is Language =>
  LANGUAGES.some((known) => known === value);

/** The site's language: the visitor's choice, or else the first of the browser's that it speaks. */
export class LanguageChoice {
  translator: Translator;
  readonly #stored = new Stored('language', 1, isLanguage);
  readonly #changed: () => void;
  #damaged: boolean;

  constructor(changed: () => void) {
    const { value, damaged } = this.#stored.load();
    const preferred = navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage);
    this.translator = speak(value ?? preferred ?? 'en');
    this.#changed = changed;
    this.#damaged = damaged;
    // Mended at once, so that the warning comes on one visit only.
    if (damaged) this.#stored.save(this.translator.language);
  }

  picker() {
    const say = this.translator.speaker(appMessages);
    const options = LANGUAGES.map(
      (tag) =>
        html`<option value=${tag} lang=${tag} ?selected=${tag === this.translator.language}>${NAMES[tag]}</option>`,
    );
    return html`<select class="language" aria-label=${say('language')} @change=${this.#choose}>${options}</select>`;
  }

  warning() {
    if (!this.#damaged) return nothing;
    return html`<p class="warning" role="alert">${this.translator.speaker(appMessages)('languageDamaged')}</p>`;
  }

  readonly #choose = (event: Event): void => {
    this.translator = speak((event.target as HTMLSelectElement).value);
    this.#stored.save(this.translator.language);
    this.#damaged = false;
    this.#changed();
  };
}

function speak(tag: string): Translator {
  const translator = new Translator(tag, '1');
  document.documentElement.lang = translator.language;
  return translator;
}
