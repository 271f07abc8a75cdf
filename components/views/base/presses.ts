import { gap, type Point, pointOf } from './plane.js';

/** How long after a press another one may be an accident. Small and old fingers are slow. */
const SAME_KEY_MS = 400;
const SAME_TAP_MS = 600;
/** A person who did not move the focus needs longer to notice where it went. */
const MOVED_FOCUS_MS = 700;
const DOUBLE_TAP_PIXELS = 24;

interface Press extends Point {
  control: Element | null;
  time: number;
}

/** A label passes its click on to its field, so the two are one control. */
function controlOf({ target }: Event): Element | null {
  return (
    (target as Element).closest('label') ??
    (target as Element).closest('button,a,input,select,summary,[role]')
  );
}

/**
 * Drops the second half of a double tap, click or Enter, and all of a held key, before any control hears of it.
 * So a press never acts on whatever the one before brought up. Two marks make exceptions:
 * - `data-repeats`: each quick press on that very control counts, as on a counter;
 * - `data-follows`: a key may press it at once when the focus comes to it, as a cell follows its tile.
 */
export class RepeatedPresses {
  /** It is its own listener, for `pointerdown`, `keydown` and `click`. */
  readonly capture = true;
  readonly #focus: { readonly movedTo?: Element };
  #means?: 'finger' | 'mouse' | 'key';
  /** The last press that was let through. */
  #last?: Press;

  constructor(focus: { readonly movedTo?: Element }) {
    this.#focus = focus;
  }

  handleEvent(event: Event): void {
    // An element inside this one sees its own controls, and judges their presses.
    if ((event.target as Element).shadowRoot) return;
    if (event.type === 'keydown') this.#onKey(event as KeyboardEvent);
    else if (event.type === 'click') this.#onClick(event as MouseEvent);
    else this.#use((event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'finger');
  }

  #use(means?: 'finger' | 'mouse' | 'key'): void {
    if (means !== this.#means) this.#last = undefined;
    this.#means = means;
  }

  #onKey(event: KeyboardEvent): void {
    const isPress = ['Enter', ' '].includes(event.key) && !(event.target as Element).matches('[type="text"]');
    this.#use(isPress ? 'key' : undefined);
    if (isPress && event.repeat) drop(event);
  }

  // Clicks are compared, not presses: on a busy page the second press can arrive before the first click.
  #onClick(event: MouseEvent): void {
    const press = { ...pointOf(event), control: controlOf(event), time: event.timeStamp };
    const { control } = press;
    const mayRepeat =
      control === this.#last?.control && control?.matches('[data-repeats],label,input,select');
    if (!mayRepeat && this.#isRepeat(press, event.detail)) drop(event);
    else this.#last = press;
  }

  #isRepeat(press: Press, clicks: number): boolean {
    const last = this.#last;
    if (!last) return false;
    const elapsed = press.time - last.time;
    // Not every browser counts taps as it counts clicks.
    if (clicks) {
      const isNear = clicks > 2 || (this.#means === 'finger' && gap(press, last) < DOUBLE_TAP_PIXELS);
      return clicks === 2 || (isNear && elapsed < SAME_TAP_MS);
    }
    // A click with no count and no key comes from a screen reader or a script.
    if (this.#means !== 'key') return false;
    if (press.control === last.control) return elapsed < SAME_KEY_MS;
    const isUnasked = press.control === this.#focus.movedTo && !press.control.closest('[data-follows]');
    return isUnasked && elapsed < MOVED_FOCUS_MS;
  }
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
