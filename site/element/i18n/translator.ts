import { IntlMessageFormat } from 'intl-messageformat';
import { solverMessages } from './solver-messages.ts';

/** Add a language here, and the compiler lists every catalogue that lacks it. */
const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** ICU messages by language and key. */
export type Catalogue<Key extends string> = Record<Language, Record<Key, string>>;
type Params = Record<string, string | number>;
export type Say<Key extends string> = (key: Key, params?: Params) => string;

/** One element's language. Nothing here is global, so neighbours may differ. */
export class Translator {
  readonly language: Language;
  readonly #numbers: Intl.NumberFormat;
  readonly #compiled = new Map<string, IntlMessageFormat>();

  /** Takes a language tag such as `en-GB`, and speaks English where it has no catalogue. */
  constructor(tag: string) {
    const wanted = tag.toLowerCase().split('-')[0];
    this.language = LANGUAGES.find((language) => language === wanted) ?? 'en';
    this.#numbers = new Intl.NumberFormat(this.language);
  }

  speaker<Key extends string>(catalogue: Catalogue<Key>): Say<Key> {
    return (key, params) => this.#format(catalogue[this.language][key], params);
  }

  /** Exact for any count, which as a `number` it would not be. */
  integer(value: bigint): string {
    return this.#numbers.format(value);
  }

  /** A failure in this language if its code is in the catalogue, or else in its own English. */
  explain(error: unknown): string {
    if (!(error instanceof Error)) return String(error);
    const { detail } = error as { detail?: { code: string; params: Params } };
    const message = detail && solverMessages[this.language][detail.code];
    return message ? this.#format(message, detail.params) : error.message;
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
