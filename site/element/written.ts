/** Tells the attributes that the page wrote from those that the element set, which are never the page's fault. */
export class Written {
  readonly #values = new Map<string, string>();
  /** The attributes that the element has set since the page last did. */
  readonly #replaced = new Set<string>();
  #excluding = false;

  /** What the page wrote, even if the element has replaced it. */
  get(name: string): string | null {
    return this.#values.get(name) ?? null;
  }

  /** Takes note of a change to an attribute, whoever made it. */
  note(name: string, value: string | null, old: string | null): void {
    if (this.#excluding) this.#replaced.add(name);
    // A page that mirrors the element's state writes the same value back.
    else if (value === null || value !== old || !this.#replaced.has(name)) {
      this.#replaced.delete(name);
      if (value === null) this.#values.delete(name);
      else this.#values.set(name, value);
    }
  }

  /** Runs a function in which the element sets attributes itself. */
  exclude(set: () => void): void {
    const before = this.#excluding;
    this.#excluding = true;
    set();
    this.#excluding = before;
  }

  /** Forgets what the page wrote in the attributes that the element has set since, or in some of them. */
  forgetReplaced(some = (_name: string) => true): void {
    for (const name of this.#replaced) if (some(name)) this.#values.delete(name);
  }
}
