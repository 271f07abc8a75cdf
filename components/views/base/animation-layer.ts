import { render } from 'lit';
import { COLOURS } from '../../../src/tiles.js';
import { mediaQuery } from './layout.js';
import { localPoint, type Point } from './plane.js';

/** The centre and the width of a tile, in the element's own pixels. */
export type Spot = Point & { size: number };

export const FLIGHT_MS = 420;
const SPRITE_SIZE = 100;
const CONFETTI = 36;

export function prefersReducedMotion(): boolean {
  return mediaQuery('(prefers-reduced-motion: reduce)')?.matches ?? true;
}

export function transformAt({ x, y, size }: Spot, degrees: number = 0): string {
  return `translate(${x}px,${y}px) scale(${size / SPRITE_SIZE}) rotate(${degrees}deg)`;
}

/** The layer above everything in an element, where tiles fly and are dragged. */
export class AnimationLayer {
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get #layer(): HTMLElement {
    return this.#host.shadowRoot!.querySelector('.animations')!;
  }

  /** A point of the viewport, in the element's own pixels. */
  pointAt(point: Point): Point {
    return localPoint(this.#layer, point);
  }

  /** Where the first element that matches a selector is. */
  spotOf(selector: string): Spot | undefined {
    const element = this.#host.shadowRoot?.querySelector<HTMLElement>(selector);
    if (!element) return undefined;
    const { x, y, width, height } = element.getBoundingClientRect();
    return { ...this.pointAt({ x: x + width / 2, y: y + height / 2 }), size: element.offsetWidth };
  }

  /** A loose picture, which the caller moves and removes. */
  sprite(art: unknown, kind: string = 'sprite'): HTMLElement {
    const sprite = this.#layer.appendChild(document.createElement('div'));
    sprite.className = kind;
    render(art, sprite, { host: this.#host });
    return sprite;
  }

  /** Flies a picture, which arrives upright after `turns` sixths of a turn. Returns whether it flies. */
  fly(art: unknown, from: Spot | undefined, to: Spot | undefined, turns: number = 0): boolean {
    if (!from || !to || prefersReducedMotion()) return false;
    const shortWay = ((turns + 8) % 6) - 2;
    const transform = [transformAt(from, -60 * shortWay), transformAt(to)];
    this.#play(this.sprite(art), { transform }, FLIGHT_MS);
    return true;
  }

  /** A burst of little triangles in the six colours. */
  confetti(): void {
    if (prefersReducedMotion()) return;
    const { offsetWidth: width, offsetHeight: height } = this.#layer;
    for (let index = 0; index < CONFETTI; index++) {
      const drift = (Math.random() - 0.5) * Math.min(width, 600);
      const at = (share: number, y: number): string =>
        transformAt({ x: width / 2 + drift * share, y: y * height, size: SPRITE_SIZE }, drift * share * 4);
      const transform = [at(0, 0.45), at(0.7, Math.random() * 0.3), at(1, 0.5 + Math.random() * 0.3)];
      const piece = this.sprite('', `confetti ${COLOURS[index % COLOURS.length]}`);
      this.#play(piece, { transform, opacity: [1, 1, 0] }, 1400 + Math.random() * 700);
    }
  }

  #play(sprite: HTMLElement, keyframes: PropertyIndexedKeyframes, duration: number): void {
    const animation = sprite.animate(keyframes, {
      duration,
      easing: 'cubic-bezier(.3,.5,.3,1)',
      fill: 'both',
    });
    animation.onfinish = animation.oncancel = () => sprite.remove();
  }
}
