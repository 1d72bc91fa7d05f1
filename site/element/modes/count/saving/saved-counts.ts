import { listen } from './changes.ts';
import { exclusively, lockedKeys } from './locks.ts';
import { keyOf, type Save, type Subject } from './save.ts';
import { type Contents, contents } from './store.ts';

/** Nothing announces that a tab has closed or crashed, or that a failed download would now work. */
const WATCH_MS = 1000;

/** One element's live view of the saved counts, and of those that others are running. */
export class SavedCounts {
  contents: Contents = { saves: [], damaged: [], lasting: true, unread: false };
  /** The keys that another tab or element is counting. */
  elsewhere: ReadonlySet<string> = new Set();
  loaded = false;

  readonly #changed: () => void;
  readonly #stopListening = listen(() => this.refresh());
  readonly #claimed: string[] = [];
  #latest: Promise<void> = Promise.resolve();
  #queued = false;
  #watch: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The subject's newest save: its progress, or its total. */
  find(subject: Subject): Save | undefined {
    const key = keyOf(subject);
    const saves = this.contents.saves.filter((save) => keyOf(save) === key);
    return saves.sort((a, b) => b.savedAt - a.savedAt)[0];
  }

  /** Resolves, and never rejects, when the view is no older than this call. */
  refresh(): Promise<void> {
    if (!this.#queued) this.#latest = this.#latest.then(() => this.#read());
    this.#queued = true;
    return this.#latest;
  }

  /** Runs `work` unless the subject is being counted elsewhere, and says whether it did. */
  async claim(subject: Subject, work: () => Promise<void>): Promise<boolean> {
    const key = keyOf(subject);
    this.#claimed.push(key);
    try {
      return await exclusively(key, work);
    } finally {
      this.#claimed.splice(this.#claimed.indexOf(key), 1);
    }
  }

  close(): void {
    this.#closed = true;
    this.#stopListening();
    clearTimeout(this.#watch);
  }

  async #read(): Promise<void> {
    this.#queued = false;
    const claimed = [...this.#claimed];
    const locked = await lockedKeys();
    claimed.push(...this.#claimed);
    this.contents = await contents();
    this.elsewhere = new Set(locked.filter((key) => !claimed.includes(key)));
    this.loaded = true;
    if (this.#closed) return;
    clearTimeout(this.#watch);
    if (locked.length > 0 || this.contents.unread) {
      this.#watch = setTimeout(() => this.refresh(), WATCH_MS);
    }
    this.#changed();
  }
}
