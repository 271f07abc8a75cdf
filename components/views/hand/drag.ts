import type { ReactiveController } from 'lit';
import type { ViewHost } from '../host.js';
import { pointOf, type Point } from '../base/plane.js';
import { transformAt, type Spot } from '../base/animation-layer.js';
import { axisOf, isScroll } from '../base/swipes.js';

export interface DragHandlers {
  /** The press has become a drag. Returns the picture to carry. */
  lift: () => unknown;
  /** Points are those of the viewport. */
  move: (point: Point) => void;
  /** With no point, the drag was cancelled. */
  drop: (from: Spot, point?: Point) => void;
}

const CARRIED_SIZE = 68;

/**
 * Carries a tile under a pointer. A second finger, Escape or the system cancels it. A finger that sets off at once, in
 * a direction in which the page scrolls, is left to scroll it.
 */
export class Drag implements ReactiveController {
  readonly #host: ViewHost;
  #listening?: AbortController;
  #sprite?: HTMLElement;
  /** Whether the latest press became a drag, so that its click is no tap. */
  moved = false;

  constructor(host: ViewHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  press(press: PointerEvent, handlers: DragHandlers): void {
    if (!press.isPrimary || press.button) return;
    this.stop();
    this.moved = false;
    const { animations, ownerDocument } = this.#host;
    const { signal } = (this.#listening = new AbortController());
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => unknown,
    ): void => ownerDocument.defaultView!.addEventListener(type, listener, { signal, capture: true });

    const stack = press.currentTarget as Element;
    // Browsers end `:active` under a finger that stays down.
    stack.toggleAttribute('data-held', press.pointerType !== 'mouse');
    signal.addEventListener('abort', () => stack.removeAttribute('data-held'));
    let spot: Spot | undefined;
    const end = (point?: Point): void => {
      this.stop();
      if (spot) handlers.drop(spot, point);
    };
    listen('pointermove', (event) => {
      const point = pointOf(event);
      if (event.pointerId !== press.pointerId) return;
      if (!spot) {
        const axis = axisOf(pointOf(press), point);
        if (!axis) return;
        if (press.pointerType !== 'mouse' && isScroll(stack, axis, event.timeStamp - press.timeStamp))
          return this.stop();
      }
      this.moved = true;
      this.#sprite ??= animations.sprite(handlers.lift());
      spot = { ...animations.pointAt(point), size: CARRIED_SIZE };
      this.#sprite.style.transform = transformAt(spot);
      handlers.move(point);
    });
    listen('pointerup', (event) => event.pointerId === press.pointerId && end(pointOf(event)));
    listen('keydown', (event) => {
      if (event.key !== 'Escape') return;
      // The key must not also close a dialog around the element.
      if (spot) event.preventDefault();
      end();
    });
    listen('pointercancel', () => end());
    listen('pointerdown', () => end());
  }

  /** The listener for `touchmove` on the tiles, which keeps the page still under a tile that is being carried. */
  readonly touch = {
    passive: false,
    handleEvent: (event: Event): void => {
      if (this.#sprite && event.cancelable) event.preventDefault();
    },
  };

  stop(): void {
    this.#listening?.abort();
    this.#sprite?.remove();
    this.#sprite = undefined;
  }
}
