import { html } from 'lit';
import { COORDINATES, type Coordinates } from '../element/board/numbering.ts';
import { LANGUAGES, type Language, Translator } from '../element/i18n/translator.ts';
import { Stored } from '../element/parts/storage.ts';
import { type AppMessage, appMessages } from './messages.ts';

/** Each in its own words, so that a visitor can find it from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', es: 'Español' };

export const DEFAULT_COORDINATES: Coordinates = '1';

const isOneOf =
  <Value>(values: readonly Value[]) =>
  (value: unknown): value is Value =>
    values.some((known) => known === value);

/** The visitor's language and coordinates, which hold on every page. */
export class Settings {
  translator: Translator;
  readonly #language = new Stored('language', 1, isOneOf(LANGUAGES));
  readonly #coordinates = new Stored('coordinates', 1, isOneOf(COORDINATES));
  #damage: AppMessage[] = [];

  /** The language is the address's, or else the one chosen before, or else the browser's. */
  constructor(addressed: Language | undefined) {
    const preferred = navigator.languages.map((tag) => tag.split('-')[0]).find(isOneOf(LANGUAGES));
    const language = this.#load(this.#language, preferred ?? 'en', 'languageDamaged');
    const coordinates = this.#load(this.#coordinates, DEFAULT_COORDINATES, 'coordinatesDamaged');
    this.translator = new Translator(addressed ?? language, coordinates);
  }

  chooseLanguage(language: Language): void {
    this.#language.save(language);
    this.translator = new Translator(language, this.translator.coordinates);
    this.#damage = [];
  }

  chooseCoordinates(coordinates: Coordinates): void {
    this.#coordinates.save(coordinates);
    this.translator = this.translator.withCoordinates(coordinates);
    this.#damage = [];
  }

  warnings() {
    const say = this.translator.speaker(appMessages);
    return this.#damage.map((key) => html`<p class="warning" role="alert">${say(key)}</p>`);
  }

  #load<Value>(stored: Stored<Value>, fallback: Value, warning: AppMessage): Value {
    const { value, damaged } = stored.load();
    if (damaged) {
      this.#damage.push(warning);
      // Mended at once, so that the warning comes on one visit only.
      stored.save(fallback);
    }
    return value ?? fallback;
  }
}

export interface SettingActions {
  language(chosen: Language): void;
  coordinates(chosen: Coordinates): void;
}

/** Without actions, as in a built page, the menus only hold their place. */
export function settingMenus(translator: Translator, actions: SettingActions | undefined) {
  const say = translator.speaker(appMessages);
  const value = <Value>(event: Event) => (event.target as HTMLSelectElement).value as Value;
  return html`<div class="settings">
    <select aria-label=${say('coordinates')} ?disabled=${!actions} @change=${(event: Event) => actions?.coordinates(value(event))}>
      ${COORDINATES.map((name) => html`<option value=${name} ?selected=${name === translator.coordinates}>${say(`coordinates-${name}`)}</option>`)}
    </select>
    <select aria-label=${say('language')} ?disabled=${!actions} @change=${(event: Event) => actions?.language(value(event))}>
      ${LANGUAGES.map((tag) => html`<option value=${tag} lang=${tag} ?selected=${tag === translator.language}>${LANGUAGE_NAMES[tag]}</option>`)}
    </select>
  </div>`;
}
