import type { Attributes, ModeHost } from '../../mode.ts';
import { FIRST_PAGE, NO_READING } from './settings.ts';

/** Chat and mail programs cut longer addresses. This holds the 92 solutions of n=8 as lists. */
export const MOST_LINKED_CHARACTERS = 4000;

/** A text area with more than this is slow to lay out, and so to type in. */
export const MOST_EDITED_CHARACTERS = 100_000;

/** The text to check: the `text` attribute or, failing that, whatever did not fit in it. */
export class Source {
  readonly #host: ModeHost;
  readonly #changed: () => void;
  #held: string | Blob = '';

  /** `changed` stands in for the host's `load`, which does not come if no attribute changes. */
  constructor(host: ModeHost, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
  }

  get text(): string | Blob {
    return this.#host.getAttribute('text') ?? this.#held;
  }

  get empty(): boolean {
    return typeof this.text === 'string' && this.text.trim() === '';
  }

  /** A change to the same text, to which the chosen reading still applies. */
  edit(text: string): void {
    this.#store(text, text === '' ? NO_READING : {}, true);
  }

  /** Another text, which is read afresh. */
  replace(text: string | Blob, attributes: Attributes = {}): void {
    this.#store(text, { ...NO_READING, ...attributes }, false);
  }

  #store(text: string | Blob, attributes: Attributes, transient: boolean): void {
    const linked = typeof text === 'string' && text.length <= MOST_LINKED_CHARACTERS;
    const unwieldy = typeof text === 'string' && text.length > MOST_EDITED_CHARACTERS;
    if (linked) this.#held = '';
    else this.#held = unwieldy ? new Blob([text]) : text;
    this.#host.change({ text: (linked && text) || null, ...FIRST_PAGE, ...attributes }, transient);
    this.#changed();
  }
}
