/** What a `Stored` holds. `damaged` means that there was something, and it could not be read. */
export interface Loaded<Value> {
  readonly value: Value | undefined;
  readonly damaged: boolean;
}

type Accepts<Value> = (value: unknown) => value is Value;

/** What the browser refused to keep, by key. It lasts as long as this page. */
const refused = new Map<string, string>();

/** The version is part of the key, so that no release overwrites what another one needs. */
const keyOf = (name: string, version: number) => `nqueens.${name}.v${version}`;

/** One versioned value in the browser's storage, which may be blocked, full or tampered with. */
export class Stored<Value> {
  readonly key: string;
  readonly #accepts: Accepts<Value>;

  /** With an `id`, it is one of many values of the same name. */
  constructor(name: string, version: number, accepts: Accepts<Value>, id?: string) {
    this.key = keyOf(name, version) + (id === undefined ? '' : `:${id}`);
    this.#accepts = accepts;
  }

  /** The value as it is written, whether or not it can be read. */
  get text(): string | null {
    try {
      return refused.get(this.key) ?? localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  load(): Loaded<Value> {
    const { text } = this;
    try {
      const value: unknown = JSON.parse(text ?? '');
      if (this.#accepts(value)) return { value, damaged: false };
    } catch {}
    return { value: undefined, damaged: text !== null };
  }

  /** Returns whether the browser kept it. If not, `load` still gives it until the page closes. */
  save(value: Value): boolean {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.key, text);
      refused.delete(this.key);
      return true;
    } catch {
      refused.set(this.key, text);
      return false;
    }
  }

  remove(): void {
    refused.delete(this.key);
    try {
      localStorage.removeItem(this.key);
    } catch {}
  }
}

/** The ids of all the values of one name. */
export function storedIds(name: string, version: number): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {}
  const prefix = `${keyOf(name, version)}:`;
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
