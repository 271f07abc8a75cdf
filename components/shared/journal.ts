import { nothing, type TemplateResult } from 'lit';
import { differs } from './attributes.js';
import { button } from './controls.js';
import type { HexacodoElement } from './element.js';
import { UNDO } from './icons.js';
import { journalWords } from './journal.words.js';
import { Store } from './store.js';
import { commonWords } from './words.js';

export interface JournalOptions<State> {
  kind: string;
  version: number;
  blank: () => State;
  /** Checks a save, and throws if it is not a state. */
  read: (saved: Record<string, unknown>) => State;
  /** A state is about to be shown. If this throws, it is not. */
  onChange: (state: State) => void;
}

/** The icon for correcting what was written. */
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
const UNDO_DEPTH = 500;

/** What a person writes down beside a real table: one state, saved at each change, with undo. */
export class Journal<State extends object> {
  readonly #host: HexacodoElement;
  readonly #options: JournalOptions<State>;
  readonly #store: Store;
  #state?: State;
  #past: State[] = [];

  constructor(host: HexacodoElement, options: JournalOptions<State>) {
    this.#host = host;
    this.#options = options;
    this.#store = new Store(host, {
      ...options,
      onChange: () => {
        this.#load();
        host.say(host.words(commonWords).otherTab);
      },
    });
  }

  /** Undefined until it is opened, and when there is nothing but an error to show. */
  get state(): State | undefined {
    return this.#state;
  }

  /** Takes up the save of that name, or else starts blank. */
  open(storageKey?: string): void {
    this.#store.open(storageKey);
    this.#load();
  }

  /** Returns false when another tab has written first: its state then stands. */
  write(changes: Partial<State>, past: State[] = [...this.#past.slice(-UNDO_DEPTH), this.#state!]): boolean {
    const state = { ...this.#state!, ...changes };
    if (!this.#store.save(state)) return false;
    this.#host.say();
    this.#host.problem = undefined;
    if (differs(state, this.#state)) this.#take(state, past);
    return true;
  }

  renderUndo(): TemplateResult {
    const past = this.#past;
    return button({
      icon: UNDO,
      label: this.#host.words(journalWords).undo,
      part: 'undo-button',
      disabled: !past.length,
      onClick: () => this.write(past.at(-1)!, past.slice(0, -1)),
    });
  }

  /** The way out of a save that cannot be read, which the store keeps aside. */
  renderRemedy(): unknown {
    const label = this.#host.words(commonWords).startAfresh;
    const isAboutSave = ['bad-save', 'unknown-version'].includes(this.#host.problem!.code);
    return isAboutSave && this.#state ? button({ label, onClick: () => this.write({}) }) : nothing;
  }

  #load(): void {
    const host = this.#host;
    host.problem = this.#state = undefined;
    const saved = host.guard(() => this.#store.load(this.#options.read));
    host.guard(() => this.#take(saved ?? this.#options.blank(), []));
  }

  #take(state: State, past: State[]): void {
    this.#options.onChange(state);
    this.#state = state;
    this.#past = past;
    this.#host.requestUpdate();
  }
}
