import { differs } from '../data.js';
import { type SaveFormat, SavedValue } from './saved-value.js';
import type { TextStorage } from './storage.js';

/** A record that several tabs add to. Each change is made to the latest value, so none is refused. It has no undo. */
export class MergedValue<Value> extends SavedValue<Value> {
  constructor(format: SaveFormat<Value> & { blank(): Value }, storage: TextStorage) {
    super(format, storage);
    this.open();
  }

  update(change: (value: Value) => Value): void {
    this.refresh();
    const next = change(this.value!);
    if (differs(next, this.value)) this.set(next, 'none');
  }
}
