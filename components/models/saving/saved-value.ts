import { fail, HexacodoError } from '../../../src/errors.js';
import { copy } from '../../../src/input.js';
import { changedFields, isEmpty } from '../data.js';
import { Model } from '../model.js';
import type { TextStorage } from './storage.js';
import { type Data, UndoHistory } from './undo-history.js';

export interface SaveFormat<Value> {
  /** Keeps apart the saves of different elements that share a `storage-key`. */
  kind: string;
  version: number;
  /** Throws if the data is damaged. */
  read(data: Data): Value;
  write(value: Value): object;
  /** What to hold while there is no save that can be read. It is not written until it changes. */
  blank?(): Value;
  /** Copies what undo and redo must leave alone into the value that they bring back. */
  carryOver?(restored: Value, current: Value): Value;
}

/** `updated` is for a change to something that is not saved. */
export type SaveChange = 'opened' | 'changed' | 'undone' | 'redone' | 'other-tab' | 'updated';

/**
 * How undo treats a change: as a step of its own, as the end of the last step, or as a start with nothing before it.
 * Changes in a row to one text field make one step.
 */
export type UndoStep = 'new' | 'same' | 'none' | `typing in ${string}`;

/** What an element needs of a model that saves. */
export type Saving = Pick<SavedValue<unknown>, 'error' | 'subscribe' | 'resume' | 'suspend'>;

/**
 * The one way to save: a versioned value under a key, with an undo history that outlives a reload.
 * It follows other tabs, and never overwrites what it has not read, nor what it could not read.
 */
export class SavedValue<Value> extends Model<SaveChange> {
  /** Never changed in place. */
  value?: Value;
  /** Why the save could not be read, until something is saved in its place. */
  error?: HexacodoError;

  readonly #format: SaveFormat<Value>;
  readonly #storage: TextStorage;
  /** What follows `hexacodo:` in the key. With none, nothing is stored. */
  #path?: string;
  /** The stored text as it was last read or written here. */
  #seen: string | null = null;
  #isUnreadable = false;
  #history = new UndoHistory();
  #lastStep?: UndoStep;
  #stopWatching?: () => void;

  constructor(format: SaveFormat<Value>, storage: TextStorage) {
    super();
    this.#format = format;
    this.#storage = storage;
  }

  get canUndo(): boolean {
    return !!this.#history.previous;
  }

  get canRedo(): boolean {
    return !!this.#history.next;
  }

  /** Loads the save of that name. With no name, the value lives only in memory. */
  open(name?: string): void {
    this.openPath(name ? `${this.#format.kind}:${name}` : undefined);
  }

  /** Follows other tabs until `suspend`. */
  resume(): void {
    this.#stopWatching ??= this.#storage.watch(() => this.refresh());
    this.refresh();
  }

  suspend(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** Loads what another tab has saved, and returns whether there was anything. */
  refresh(): boolean {
    const stored = this.#stored();
    if (stored === null || stored === this.#seen) return false;
    this.#load();
    this.notify('other-tab');
    return true;
  }

  /** Holds a value that nobody has worked on yet. It is not written, so it pushes no other tab aside. */
  assume(value: Value | undefined): void {
    this.value = value;
    this.#history = new UndoHistory();
    this.#lastStep = undefined;
  }

  /** Returns false if another tab had saved first. Its value then stands. */
  set(value: Value, step: UndoStep = 'new'): boolean {
    if (this.refresh()) return false;
    const [after, before] = [this.#dataOf(value), this.value && this.#dataOf(this.value)];
    if (step === 'none') this.#history = new UndoHistory();
    else if (before && !isEmpty(changedFields(after, before))) {
      const isNew = step === 'new' || (step !== 'same' && step !== this.#lastStep);
      this.#history.change(after, isNew ? before : undefined);
    }
    this.#commit(value, 'changed', step);
    return true;
  }

  /** Saves what is on show in place of a save that cannot be read, which is kept aside. */
  startAfresh(): void {
    this.set(this.value!, 'none');
  }

  /** Goes back one step: to `derived` if the caller can work that out from the value, else to the stored one. */
  undo(derived?: Value): void {
    if (this.refresh()) return;
    const value = derived ?? this.#restored(this.#history.previous);
    if (!value) return;
    this.#history.stepBack(this.#dataOf(this.value!), !!derived);
    this.#commit(value, 'undone');
  }

  redo(): void {
    const value = !this.refresh() && this.#restored(this.#history.next);
    if (!value) return;
    this.#history.stepForward(this.#dataOf(this.value!));
    this.#commit(value, 'redone');
  }

  /** Reads the value again, for a format whose reading depends on the page. Nothing is written. */
  reread(): void {
    this.value &&= this.#format.read(this.#dataOf(this.value));
    this.notify('updated');
  }

  protected openPath(path: string | undefined): void {
    this.#path = path;
    this.#load();
    this.notify('opened');
  }

  get #key(): string {
    return `hexacodo:${this.#path}`;
  }

  get #historyKey(): string {
    return `hexacodo:undo:${this.#path}`;
  }

  #stored(): string | null {
    return this.#path ? this.#storage.get(this.#key) : null;
  }

  #dataOf(value: Value): Data {
    return copy({ ...this.#format.write(value), version: this.#format.version });
  }

  #load(): void {
    const text = (this.#seen = this.#stored());
    this.error = undefined;
    this.assume(undefined);
    if (text !== null) this.#attempt(() => this.#read(text));
    this.#isUnreadable = !!this.error;
    this.value ??= this.#attempt(() => this.#format.blank?.());
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof HexacodoError)) throw error;
      this.error ??= error;
      return undefined;
    }
  }

  #read(text: string): void {
    const { version, read } = this.#format;
    try {
      const data = JSON.parse(text.trim());
      if (data.version > version) {
        fail('unknown-version', `The save has version ${data.version}, and this release reads ${version}.`);
      }
      if (data.version !== version) throw new Error('It has no version.');
      this.value = read(data);
      this.#history = UndoHistory.parse(this.#storage.get(this.#historyKey), text, data);
    } catch (error) {
      if (error instanceof HexacodoError && ['unknown-version', 'no-wasm'].includes(error.code)) throw error;
      fail('bad-save', `The save "${this.#key}" cannot be read. ${(error as Error).message}`);
    }
  }

  #restored(data: Data | undefined): Value | undefined {
    const { read, carryOver } = this.#format;
    try {
      const value = data && read(data);
      return value && (carryOver?.(value, this.value!) ?? value);
    } catch {
      // A damaged step costs the history, and never the value.
      this.assume(this.value);
      this.notify('updated');
      return undefined;
    }
  }

  #commit(value: Value, change: SaveChange, step?: UndoStep): void {
    this.value = value;
    this.#lastStep = step;
    this.error = undefined;
    if (this.#path) this.#write(this.#dataOf(value));
    this.notify(change);
  }

  #write(data: Data): void {
    const storage = this.#storage;
    if (this.#isUnreadable && !storage.set(`${this.#key}:kept:${Date.now()}`, this.#seen)) return;
    this.#isUnreadable = false;
    const text = JSON.stringify(data);
    // The history goes first, so that a tab which hears of the save finds both.
    storage.set(this.#historyKey, this.#history.format(text, data));
    // Where storage is nearly full, the history makes room for the value.
    const isStored =
      storage.set(this.#key, text) || (storage.set(this.#historyKey, null) && storage.set(this.#key, text));
    if (isStored) this.#seen = text;
  }
}
