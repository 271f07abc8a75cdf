import { checksum } from '../../../src/notation/link.js';
import { changedFields, isEmpty } from '../data.js';

/** A value as it is saved. */
export type Data = Record<string, unknown>;

interface Entry {
  data: Data;
  /** For a step to redo: undoing it again needs no stored step, since it can be worked out. */
  isDerived?: boolean;
}

const VERSION = 1;
const DEPTH = 500;
/** Each direction stores as many steps as fit in this many characters, the nearest first. */
const STORED_LENGTH = 50_000;

/** The values before and after the current one. Each list starts with the nearest. */
export class UndoHistory {
  #past: Entry[] = [];
  #future: Entry[] = [];

  /** A stored history that is damaged, or that belongs to another save than `text`, reads as empty. */
  static parse(stored: string | null, text: string, current: Data): UndoHistory {
    const history = new UndoHistory();
    try {
      const { version, of, past, future } = JSON.parse(stored!);
      if (version !== VERSION || of !== checksum(text)) return history;
      [history.#past, history.#future] = [unpack(past, current), unpack(future, current)];
    } catch {
      // The save itself is whole, and that is what matters.
    }
    return history;
  }

  get previous(): Data | undefined {
    return this.#past[0]?.data;
  }

  get next(): Data | undefined {
    return this.#future[0]?.data;
  }

  /** Notes a change, after which there is nothing to redo. `before` is given if it begins a new step. */
  change(after: Data, before?: Data): void {
    if (before) this.#past = [{ data: before }, ...this.#past.slice(0, DEPTH - 1)];
    // A step that ends where it began is no step.
    if (this.previous && isEmpty(changedFields(after, this.previous))) this.#past.shift();
    this.#future = [];
  }

  stepBack(current: Data, isDerived: boolean): void {
    if (!isDerived) this.#past.shift();
    this.#future.unshift({ data: current, isDerived });
  }

  stepForward(current: Data): void {
    if (!this.#future.shift()!.isDerived) this.#past.unshift({ data: current });
  }

  /** The text to store beside the save, if there is any step. */
  format(text: string, current: Data): string | null {
    if (!this.previous && !this.next) return null;
    const [past, future] = [pack(this.#past, current), pack(this.#future, current)];
    return JSON.stringify({ version: VERSION, of: checksum(text), past, future });
  }
}

/** Each step keeps only the fields that differ from the one before it, with `null` for a field that is gone. */
function pack(entries: Entry[], current: Data): Entry[] {
  const packed: Entry[] = [];
  let room = STORED_LENGTH;
  for (const { data, isDerived } of entries) {
    const fields = Object.entries(changedFields(data, current)).map(([key, value]) => [key, value ?? null]);
    room -= JSON.stringify(fields).length;
    if (room < 0 && packed.length) break;
    packed.push({ data: Object.fromEntries(fields), ...(isDerived && { isDerived }) });
    current = data;
  }
  return packed;
}

function unpack(packed: Entry[], current: Data): Entry[] {
  return packed.map(({ data, isDerived }) => {
    current = Object.fromEntries(
      Object.entries({ ...current, ...data }).filter(([, value]) => value !== null),
    );
    return { data: current, isDerived };
  });
}
