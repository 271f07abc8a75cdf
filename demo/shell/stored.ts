export interface StoredFormat<Value> {
  /** What follows `hexacodo:` in the key. */
  name: string;
  version: number;
  /** Throws if the data is damaged. */
  read: (data: Record<string, unknown>) => Value;
}

/**
 * A versioned value of the site in `localStorage`, or only in memory where that is blocked.
 * The elements' own way to save is not public, so this keeps the same promises: it follows other tabs,
 * and never overwrites what it could not read.
 */
export class Stored<Value extends object> {
  value?: Value;
  /** The stored text is damaged, or from a newer release. */
  isUnreadable = false;

  readonly #format: StoredFormat<Value>;
  readonly #key: string;
  #seen: string | null = null;

  constructor(format: StoredFormat<Value>) {
    this.#format = format;
    this.#key = `hexacodo:${format.name}`;
    this.refresh();
  }

  /** Reads the value again, in case another tab has changed it. */
  refresh(): void {
    const text = this.#text();
    if (text === this.#seen) return;
    [this.#seen, this.value, this.isUnreadable] = [text, undefined, false];
    if (text === null) return;
    try {
      const data = JSON.parse(text);
      if (data.version === this.#format.version) this.value = this.#format.read(data);
      else this.isUnreadable = true;
    } catch {
      this.isUnreadable = true;
    }
  }

  /** Calls back when another tab has stored something else. */
  watch(listener: () => void): void {
    // A page that comes back from the browser's cache has missed the `storage` events.
    for (const type of ['storage', 'pageshow']) {
      addEventListener(type, () => {
        const before = this.#seen;
        this.refresh();
        if (this.#seen !== before) listener();
      });
    }
  }

  /** Returns whether the value will outlive the page. */
  set(value: Value): boolean {
    this.refresh();
    this.value = value;
    const text = JSON.stringify({ version: this.#format.version, ...value });
    try {
      if (this.isUnreadable) localStorage.setItem(`${this.#key}:kept:${Date.now()}`, this.#seen!);
      this.isUnreadable = false;
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      return true;
    } catch {
      return false;
    }
  }

  #text(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}
