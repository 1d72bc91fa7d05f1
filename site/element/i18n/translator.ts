import { IntlMessageFormat } from 'intl-messageformat';
import type { ErrorDetail, Message } from '../../lib/index.ts';
import { type Coordinates, Numbering } from '../board/numbering.ts';
import { failureMessages, failureOf } from './failures.ts';
import { renumbered } from './renumber.ts';
import { solverMessages } from './solver-messages.ts';

/** Add a language here, and the compiler lists every catalogue that lacks it. */
export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** ICU messages by language and key. */
export type Catalogue<Key extends string> = Record<Language, Record<Key, string>>;
type Params = Record<string, string | number>;
export type Say<Key extends string> = (key: Key, params?: Params) => string;

/** One element's language and coordinates. Nothing here is global, so neighbours may differ. */
export class Translator {
  readonly language: Language;
  readonly coordinates: Coordinates;
  readonly #numbers: Intl.NumberFormat;
  readonly #compiled = new Map<string, IntlMessageFormat>();

  /** Takes a language tag such as `en-GB`, and speaks English where it has no catalogue. */
  constructor(tag: string, coordinates: Coordinates = '0') {
    this.coordinates = coordinates;
    const wanted = tag.toLowerCase().split('-')[0];
    this.language = LANGUAGES.find((language) => language === wanted) ?? 'en';
    this.#numbers = new Intl.NumberFormat(this.language);
  }

  speaker<Key extends string>(catalogue: Catalogue<Key>): Say<Key> {
    return (key, params) => this.#format(catalogue[this.language][key], params);
  }

  withCoordinates(coordinates: Coordinates): Translator {
    return coordinates === this.coordinates ? this : new Translator(this.language, coordinates);
  }

  numbering(size: number): Numbering {
    return new Numbering(this.coordinates, size);
  }

  /** Exact for any count, which as a `number` it would not be. */
  integer(value: bigint): string {
    return this.#numbers.format(value);
  }

  /**
   * A message of the solver's, in the page's words if it has its own, or else in the solver's
   * English. Given the `size` of the board, it names rows and columns as that board does.
   */
  tell(message: Message, size?: number): string {
    const words = solverMessages[this.language][message.code];
    if (!words) return message.text;
    const known = size !== undefined && Number.isSafeInteger(size);
    const numbering = known ? this.numbering(size) : new Numbering('0', 0);
    return this.#format(words, renumbered(message, numbering));
  }

  /** Why a call failed. `size` is as for `tell`. */
  explain(error: unknown, size?: number): string {
    const failure = failureOf(error);
    if (failure) return this.speaker(failureMessages)(failure);
    if (!(error instanceof Error)) return String(error);
    const { detail } = error as { detail?: ErrorDetail };
    return detail ? this.tell({ ...detail, text: error.message }, size) : error.message;
  }

  #format(message: string, params?: Params): string {
    let compiled = this.#compiled.get(message);
    if (!compiled) {
      compiled = new IntlMessageFormat(message, this.language, undefined, { ignoreTag: true });
      this.#compiled.set(message, compiled);
    }
    return String(compiled.format(params));
  }
}
