import type { LitElement, ReactiveController } from 'lit';
import { hasModifier } from './keys.js';

/** A press on one of these may become a drag of the element's own, or a selection of text. */
const DRAGGED = '[data-drags],input,textarea';
const CONTROLS = 'button,select,label,summary,a,.pickable';
/** These do something of their own accord when they are clicked, or when anything inside them is. */
const ACTIVATED = 'a[href],label,summary';

const STARTS = ['pointerdown', 'mousedown', 'touchstart'];
const MOVES = ['pointermove', 'mousemove', 'touchmove'];
const ENDS = ['pointerup', 'mouseup', 'touchend'];
const KEYS = ['keydown', 'keypress', 'keyup'];

/**
 * Keeps the gestures that an element uses from the page around it, where a carousel, a slide deck or a link would act
 * on them too. The page cannot tell for itself: all that it sees is the element, never the control inside.
 * - Of a press on something that is dragged, the page hears only the click.
 * - Of a press on another control, it does not hear the moves, so an unsteady finger turns no slide.
 * - It does not hear a key or a turn of the wheel that the element uses.
 */
export class OwnGestures implements ReactiveController {
  readonly #host: LitElement;
  /** What the latest press is on. It outlasts the press, since a tap's mouse events come after the finger has left. */
  #pressed?: 'dragged' | 'control';
  /** The codes of the keys that the element has used, until they are released. */
  readonly #keys = new Set<string>();
  /** Listens outside the element while a press lasts. */
  #outside?: AbortController;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Adding them again changes nothing, and they go with the element. */
  hostConnected(): void {
    const host = this.#host;
    for (const type of [...STARTS, ...MOVES, ...ENDS, 'wheel'])
      host.addEventListener(type, this.#onPointer, { passive: true });
    for (const type of KEYS) host.addEventListener(type, this.#onKey as EventListener);
    // A control may have left the element by the time that its click has bubbled.
    host.renderRoot.addEventListener('click', this.#onClick, true);
  }

  hostDisconnected(): void {
    this.#outside?.abort();
  }

  readonly #onPointer = (event: Event): void => {
    const { type } = event;
    if (type === 'pointerdown') this.#press(event as PointerEvent);
    const isHeld = type === 'touchmove' || !!(event as MouseEvent).buttons;
    const isOwn =
      type === 'wheel'
        ? event.defaultPrevented
        : MOVES.includes(type)
          ? this.#pressed && isHeld
          : this.#pressed === 'dragged';
    if (isOwn) event.stopPropagation();
  };

  #press(event: PointerEvent): void {
    const target = event.composedPath()[0] as Element;
    // A second finger on the table makes a pinch. The page has heard the first one come, and must hear it go.
    if (!event.isPrimary) {
      if (target.closest('.table:not(.still)')) this.#pressed ??= 'control';
      return;
    }
    this.#outside?.abort();
    this.#pressed = undefined;
    if (target.getRootNode() !== this.#host.renderRoot) return;
    this.#pressed = target.closest(DRAGGED) ? 'dragged' : target.closest(CONTROLS) ? 'control' : undefined;
    if (this.#pressed) this.#guardOutside(event, !!target.closest('[data-drags]'));
  }

  /** The browser aims some events of a press at what lies around the element. */
  #guardOutside(press: PointerEvent, isDrag: boolean): void {
    const { pointerType, pointerId } = press;
    const outside = (this.#outside = new AbortController());
    const view = this.#host.ownerDocument.defaultView!;
    const listen = (type: string, listener: (event: Event) => unknown): void =>
      view.addEventListener(type, listener, {
        signal: outside.signal,
        capture: true,
      });
    // A card that captures the pointer as the press bubbles would get the control's moves and its click.
    const path = press.composedPath() as Partial<Element>[];
    const release = (): void => {
      for (const box of path.slice(path.indexOf(this.#host) + 1))
        if (box.hasPointerCapture?.(pointerId)) box.releasePointerCapture!(pointerId);
    };
    view.addEventListener('pointerdown', release, { signal: outside.signal });
    // A link or a draggable card would be carried off, and a mouse that is released on it would click it.
    const dropIfAround = (event: Event): void => {
      if (event.composedPath().includes(this.#host)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    listen('dragstart', dropIfAround);
    if (pointerType === 'mouse') listen('click', dropIfAround);
    // A finger that rests on a tile is about to drag it, and wants no menu about the link around it.
    else if (isDrag) listen('contextmenu', (event) => event.preventDefault());
    for (const type of ['pointerup', 'pointercancel'])
      listen(type, () =>
        setTimeout(() => {
          outside.abort();
          if (pointerType === 'mouse' && outside === this.#outside) this.#pressed = undefined;
        }),
      );
  }

  /** The page still hears the click, which may close its menus. Only a picture is part of the link around it. */
  readonly #onClick = (event: Event): void => {
    const root = this.#host.renderRoot;
    const path = event.composedPath();
    const has = (nodes: EventTarget[], selector: string): boolean =>
      nodes.some((node) => (node as Partial<Element>).matches?.(selector));
    const inside = path.splice(0, path.indexOf(root));
    const needsDefault = has(inside, `${ACTIVATED},input,select,slot`);
    if (!needsDefault && has(path, ACTIVATED) && root.querySelector('button')) event.preventDefault();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { type, code } = event;
    if (type === 'keydown') {
      if (isUsed(event)) this.#keys.add(code);
      else this.#keys.delete(code);
    }
    if (this.#keys.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#keys.delete(code);
  };
}

function isUsed(event: KeyboardEvent): boolean {
  const { key } = event;
  const control = event.composedPath()[0] as Element;
  const isNative = control.matches('input,select,textarea')
    ? key !== 'Tab' && key !== 'Escape'
    : control.matches('button,summary')
      ? key === 'Enter' || key === ' '
      : control.matches('.open-hands') && /^Arrow(Left|Right)/.test(key);
  return event.defaultPrevented || (isNative && !hasModifier(event));
}
