import { gap, pointOf, type Point } from '../base/plane.js';
import { TAP_SLOP } from '../base/swipes.js';
import type { Viewport } from './viewport.js';

/** A mouse that has gone this many pixels since its press was dragging something of the page's. */
const STRAYED = 32;
const WHEEL_ZOOM = 0.01;
const LARGEST_NOTCH = 30;

function middle([a, b = a]: Point[]): Point {
  return { x: (a!.x + b!.x) / 2, y: (a!.y + b!.y) / 2 };
}

/** Pans and pinches. Until the board is zoomed in, one finger and the wheel are left to scroll the page. */
export class Panning {
  readonly #viewport: Viewport;
  readonly #pointers = new Map<number, Point>();
  #hasMovedView = false;
  #hasStrayed = false;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  /** Whether the latest press moved, so that its click is no tap. */
  get moved(): boolean {
    return this.#hasMovedView || this.#hasStrayed;
  }

  readonly down = (event: PointerEvent): void => {
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, pointOf(event));
    this.#hasMovedView = this.#pointers.size > 1;
    this.#hasStrayed = false;
  };

  move(event: PointerEvent): void {
    const viewport = this.#viewport;
    const last = this.#pointers.get(event.pointerId);
    if (!last || !event.buttons) return;
    const distance = gap(last, pointOf(event));
    this.#hasStrayed ||= distance > STRAYED;
    if (!this.#hasMovedView && (!viewport.zoomed || distance < TAP_SLOP)) return;
    this.#hasMovedView = true;
    if (event.pointerType === 'mouse') (event.currentTarget as Element).setPointerCapture(event.pointerId);

    const before = [...this.#pointers.values()];
    const after = [...this.#pointers.set(event.pointerId, pointOf(event)).values()];
    const held = viewport.pointAt(middle(before));
    if (after[1]) viewport.zoom(gap(after[0]!, after[1]) / (gap(before[0]!, before[1]!) || 1), held);
    const reached = viewport.pointAt(middle(after));
    viewport.pan({ x: held.x - reached.x, y: held.y - reached.y });
  }

  readonly up = (event: PointerEvent): void => {
    this.#pointers.delete(event.pointerId);
  };

  /** Without this, a browser may take two fingers, or one that pans a close-up, for a scroll. */
  readonly touch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#hasMovedView && event.cancelable) event.preventDefault();
    },
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const viewport = this.#viewport;
      const { deltaX, deltaY, ctrlKey } = event;
      // A pinch on a trackpad arrives as a wheel with Ctrl held.
      if (!ctrlKey && !viewport.zoomed) return;
      event.preventDefault();
      const { scale } = viewport.camera;
      const notch = Math.sign(deltaY) * Math.min(Math.abs(deltaY), LARGEST_NOTCH);
      if (ctrlKey) viewport.zoom(Math.exp(-notch * WHEEL_ZOOM), viewport.pointAt(pointOf(event)));
      else viewport.pan({ x: deltaX / scale, y: deltaY / scale });
    },
  };
}
