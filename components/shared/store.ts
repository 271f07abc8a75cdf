import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fail, HexacodoError } from '../../src/errors.js';

/** Blocked storage reads as empty. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether the text was stored: storage may be blocked or full. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

type Reader<Value> = (data: Record<string, unknown>) => Value;

export interface StoreOptions {
  /** Keeps apart the saves of different elements that share a `storage-key`. */
  kind: string;
  version: number;
  /** Another tab has changed the save: load it again. */
  onChange: () => void;
}

/** One versioned save in `localStorage`. It never overwrites what it has not read, nor what it could not read. */
export class Store implements ReactiveController {
  readonly #options: StoreOptions;
  #key?: string;
  /** The stored text as this element last read or wrote it. */
  #seen: string | null = null;
  #unreadable = false;

  constructor(host: ReactiveControllerHost, options: StoreOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#follow);
  }

  /** Names the save that `load` and `save` use. With no name, they do nothing. `check` throws for a damaged save. */
  open(storageKey: string | null | undefined, check: Reader<unknown> = () => undefined): void {
    const key = storageKey ? `hexacodo:${this.#options.kind}:${storageKey}` : undefined;
    if (key === this.#key) return;
    this.#key = key;
    try {
      this.load(check);
    } catch {
      // It is now marked as unreadable. The caller hears of it when it loads.
    }
  }

  /** What `read` makes of the save, if there is one. Throws `bad-save` or `unknown-version`, also when `read` throws. */
  load<Value>(read: Reader<Value>): Value | undefined {
    this.#seen = this.#key ? readStored(this.#key) : null;
    this.#unreadable = false;
    if (this.#seen === null) return undefined;
    try {
      const data = JSON.parse(this.#seen.trim());
      const { version } = this.#options;
      if (data.version > version) {
        fail('unknown-version', `The save has version ${data.version}, and this release reads ${version}.`);
      }
      if (data.version !== version) throw new Error('It has no version.');
      return read(data);
    } catch (error) {
      this.#unreadable = true;
      if (error instanceof HexacodoError && ['unknown-version', 'no-wasm'].includes(error.code)) throw error;
      return fail('bad-save', `The save "${this.#key}" cannot be read. ${(error as Error).message}`);
    }
  }

  /** Returns false, after calling `onChange`, when another tab has saved first. */
  save(data: object): boolean {
    if (!this.#key) return true;
    if (this.#follow()) return false;
    if (this.#unreadable && !writeStored(`${this.#key}:kept:${Date.now()}`, this.#seen!)) return true;
    this.#unreadable = false;
    const text = JSON.stringify({ ...data, version: this.#options.version });
    if (writeStored(this.#key, text)) this.#seen = text;
    return true;
  }

  readonly #follow = (): boolean => {
    const stored = this.#key ? readStored(this.#key) : null;
    const changed = stored !== null && stored !== this.#seen;
    if (changed) this.#options.onChange();
    return changed;
  };
}
