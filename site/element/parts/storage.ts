/** What a `Stored` holds. `damaged` means that there was something, and it could not be read. */
export interface Loaded<Value> {
  readonly value: Value | undefined;
  readonly damaged: boolean;
}

/** One versioned value in the browser's storage, which may be blocked, full or tampered with. */
export class Stored<Value> {
  readonly #key: string;
  readonly #accepts: (value: unknown) => value is Value;

  constructor(name: string, version: number, accepts: (value: unknown) => value is Value) {
    // The version is part of the key, so that no release overwrites what another one needs.
    this.#key = `nqueens.${name}.v${version}`;
    this.#accepts = accepts;
  }

  load(): Loaded<Value> {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      const value: unknown = JSON.parse(text ?? '');
      if (this.#accepts(value)) return { value, damaged: false };
    } catch {}
    return { value: undefined, damaged: text !== null };
  }

  /** Returns whether the browser kept it. */
  save(value: Value): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
