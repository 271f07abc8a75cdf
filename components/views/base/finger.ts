import { html, type ReactiveController } from 'lit';
import type { ViewHost } from '../host.js';
import { icon } from './controls.js';
import { observeSize } from './layout.js';
import type { Spot } from './animation-layer.js';

export const POINTING_HAND =
  'M8 13V4a2 2 0 0 1 4 0v6a1.5 1.5 0 0 1 3 .5 1.5 1.5 0 0 1 3 .8 1.5 1.5 0 0 1 3 .7v4q0 6-6 6h-2q-3 0-5-3l-4-5c-1-2 1-3 2.5-2z';

/** A drawn hand that points at the next thing to tap, so that nobody has to read. */
export class Finger implements ReactiveController {
  readonly picture = html`<div class="finger-box"><div class="finger">${icon(POINTING_HAND)}</div></div>`;
  readonly #host: ViewHost;
  readonly #aim: () => Spot | undefined;
  #observer?: ResizeObserver;

  constructor(host: ViewHost, aim: () => Spot | undefined) {
    this.#host = host;
    this.#aim = aim;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = observeSize(this.#host, () => this.hostUpdated());
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdated(): void {
    const finger = this.#host.renderRoot.querySelector<HTMLElement>('.finger');
    if (!finger) return;
    // By the next frame, the table has taken its own size into account.
    requestAnimationFrame(() => {
      const spot = finger.isConnected && this.#aim();
      if (!spot) return;
      // It appears where it points, and glides only from there on.
      finger.style.transition = finger.style.transform ? '' : 'none';
      finger.style.transform = `translate(${spot.x}px,${spot.y}px)`;
    });
  }
}
