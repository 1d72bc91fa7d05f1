import type { Attributes, ModeHost } from '../../mode.ts';
import type { FileOrFolder } from './drop-target.ts';
import { CLASS_SETTINGS, keptClasses } from './kept-class.ts';
import { isZip } from './marking/class-file.ts';
import { Marking } from './marking/marking.ts';
import { FIRST_PAGE, NO_READING } from './settings.ts';

/** Chat and mail programs cut longer addresses. This holds the 92 solutions of n=8 as lists. */
export const MOST_LINKED_CHARACTERS = 4000;

/** A text area with more than this is slow to lay out, and so to type in. */
export const MOST_EDITED_CHARACTERS = 100_000;

type Content = string | Blob | Marking;

/**
 * What to check: the `text` attribute or, failing that, a class or whatever did not fit in it.
 * The size and the reading that were chosen for it go when it does.
 */
export class CheckInput {
  readonly #host: ModeHost;
  readonly #changed: () => void;
  /** A size that the element started with, and no text: it is the page's, for every text. */
  readonly #presetSize: string | null;
  #held: string | Blob = '';

  /** `changed` stands in for the host's `load`, which does not come if no attribute changes. */
  constructor(host: ModeHost, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#presetSize = this.empty ? host.getAttribute('size') : null;
    if (this.marking) this.#restoreSettings();
  }

  /** Empty while there is a class. */
  get text(): string | Blob {
    const content = this.#content;
    return content instanceof Marking ? '' : content;
  }

  /** The class on show. */
  get marking(): Marking | undefined {
    const content = this.#content;
    return content instanceof Marking ? content : undefined;
  }

  /** The class that `bringBack` would show. */
  get displaced(): Marking | undefined {
    return this.marking ? undefined : keptClasses.get(this.#host)?.marking;
  }

  get empty(): boolean {
    return isBlank(this.#content);
  }

  get #content(): Content {
    const kept = keptClasses.get(this.#host);
    return this.#host.getAttribute('text') ?? (kept && !kept.displaced ? kept.marking : this.#held);
  }

  /** What the text area now holds. `overwritten` says that nothing is left of what it held. */
  type(text: string, overwritten: boolean): void {
    const another = overwritten || isBlank(text) || typeof this.#content !== 'string';
    this.#store(text, another && !this.empty ? this.#withoutChoices() : {}, true);
  }

  /** The same text in other words. */
  rewrite(text: string): void {
    this.#store(text, {}, false);
  }

  /** Something else, which is read afresh. A size that was typed ahead of it is meant for it. */
  replace(content: Content, attributes: Attributes = {}): void {
    const forgotten = this.empty ? NO_READING : this.#withoutChoices();
    this.#store(content, { ...forgotten, ...attributes }, false);
  }

  /** Files join the class on show. Otherwise one plain file is a text, and more are a new class. */
  take(files: FileOrFolder[]): void {
    const [first] = files;
    if (!first) return;
    if (this.marking) this.marking.add(files);
    else if (files.length === 1 && first instanceof File && !isZip(first.name)) this.replace(first);
    else this.replace(new Marking(files, this.#host));
  }

  bringBack(): void {
    const kept = keptClasses.get(this.#host);
    if (kept) this.replace(kept.marking, kept.settings);
  }

  /** Notes the settings of the class on show, for its return. */
  keepSettings(): void {
    const kept = keptClasses.get(this.#host);
    if (kept && this.marking)
      kept.settings = Object.fromEntries(
        CLASS_SETTINGS.map((name) => [name, this.#host.getAttribute(name)]),
      );
  }

  /** A plain link back to the page has no settings, and the class must not lose its own. */
  #restoreSettings(): void {
    const settings = keptClasses.get(this.#host)?.settings ?? {};
    const lost = CLASS_SETTINGS.filter(
      (name) => settings[name] && this.#host.getAttribute(name) === null,
    );
    if (lost.length === 0) return;
    this.#host.change(Object.fromEntries(lost.map((name) => [name, settings[name]])), true);
  }

  #withoutChoices(): Attributes {
    const preset = this.#host.getAttribute('size') === this.#presetSize;
    return preset ? NO_READING : { ...NO_READING, size: null };
  }

  #store(content: Content, attributes: Attributes, transient: boolean): void {
    const linked = typeof content === 'string' && content.length <= MOST_LINKED_CHARACTERS;
    const unwieldy = typeof content === 'string' && content.length > MOST_EDITED_CHARACTERS;
    this.#keepClass(content);
    if (linked || content instanceof Marking) this.#held = '';
    else this.#held = unwieldy ? new Blob([content]) : content;
    const text = (linked && content) || null;
    this.#host.change({ text, ...FIRST_PAGE, ...attributes }, transient);
    this.#changed();
  }

  #keepClass(content: Content): void {
    const kept = keptClasses.get(this.#host);
    if (content instanceof Marking) {
      keptClasses.set(this.#host, { marking: content, settings: {}, displaced: false });
    } else if (kept) kept.displaced = true;
  }
}

const isBlank = (content: Content) => typeof content === 'string' && content.trim() === '';
