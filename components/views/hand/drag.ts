import type { ReactiveController } from 'lit';
import type { ViewHost } from '../host.js';
import { gap, pointOf, type Point } from '../base/plane.js';
import { transformAt, type Spot } from '../base/animation-layer.js';
import { TAP_SLOP } from '../table/panning.js';

export interface DragHandlers {
  /** The press has become a drag. Returns the picture to carry. */
  lift: () => unknown;
  /** Points are those of the viewport. */
  move: (point: Point) => void;
  /** With no point, the drag was cancelled. */
  drop: (from: Spot, point?: Point) => void;
}

const CARRIED_SIZE = 68;

/** Carries a tile under a pointer. A second finger, Escape or the system cancels it. */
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

    let spot: Spot | undefined;
    const end = (point?: Point): void => {
      this.stop();
      if (spot) handlers.drop(spot, point);
    };
    listen('pointermove', (event) => {
      const point = pointOf(event);
      if (event.pointerId !== press.pointerId || (!spot && gap(point, pointOf(press)) < TAP_SLOP)) return;
      this.moved = true;
      this.#sprite ??= animations.sprite(handlers.lift());
      spot = { ...animations.pointAt(point), size: CARRIED_SIZE };
      this.#sprite.style.transform = transformAt(spot);
      handlers.move(point);
    });
    listen('pointerup', (event) => event.pointerId === press.pointerId && end(pointOf(event)));
    listen('keydown', ({ key }) => key === 'Escape' && end());
    listen('pointercancel', () => end());
    listen('pointerdown', () => end());
  }

  stop(): void {
    this.#listening?.abort();
    this.#sprite?.remove();
    this.#sprite = undefined;
  }
}
