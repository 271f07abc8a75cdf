// What the visitor has chosen. It follows the address, and puts each change there.
import { otherBox } from '../shell/box.js';
import { fieldsOf } from '../shell/fragment.js';
import { type Address, formatFragment, parseFragment } from './address.js';
import { type Chosen, DEFAULTS, type Name, optionOf } from './options.js';

/** Safari refuses more than 100 changes of address in a few seconds. */
const RETRY_MS = 1000;

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

/** The preview would open a round or a puzzle that the query holds, in place of what the options ask for. */
function dropSharedLinks(): void {
  const fields = [...fieldsOf(location.search)];
  const others = fields.filter(([name]) => !name.startsWith('hexacodo-'));
  if (others.length === fields.length) return;
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(others));
  history.replaceState(history.state, '', address);
}

export class EmbedState {
  /** Why the address was not opened whole. */
  problem: Address['problem'];

  readonly #onChange: () => void;
  #chosen?: Chosen;
  /** Changes in a row to one text, or to the drawing, are one step of the browser's history. */
  #editing?: Name;
  #retry?: number;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#readAddress();
    dropSharedLinks();
    addEventListener('popstate', () => {
      this.#readAddress();
      onChange();
    });
  }

  /** An address with no options starts from the site's own tiles. */
  get chosen(): Chosen {
    return this.#chosen ?? { ...DEFAULTS, tiles: otherBox() ?? '' };
  }

  choose(name: Name, value: string): void {
    const chosen = { ...this.chosen, [name]: value };
    const isText = !optionOf(name).choices && name !== 'series' && name !== 'tiles';
    const method = isText && name === this.#editing ? 'replaceState' : 'pushState';
    this.#editing = name;
    this.#set(chosen, method);
  }

  /** Code that is copied a second time is for a second embed, which must not share the first one's saves. */
  prepareCopy(): void {
    if (this.chosen.save !== 'on') return;
    if (history.state?.isCopied) this.#set(this.chosen, 'replaceState');
    history.replaceState({ isCopied: true }, '');
  }

  #set(chosen: Chosen, method: 'pushState' | 'replaceState'): void {
    this.#chosen = { ...chosen, key: chosen.save === 'on' ? newKey() : '' };
    this.problem = undefined;
    this.#writeAddress(method);
    this.#onChange();
  }

  #writeAddress(method: 'pushState' | 'replaceState'): void {
    clearTimeout(this.#retry);
    try {
      history[method](null, '', formatFragment(this.chosen));
    } catch {
      this.#retry = setTimeout(() => this.#writeAddress(method), RETRY_MS);
    }
  }

  #readAddress(): void {
    clearTimeout(this.#retry);
    ({ chosen: this.#chosen, problem: this.problem } = parseFragment(location.hash));
    this.#editing = undefined;
  }
}
