import type { LitElement, ReactiveController } from 'lit';
import type { Cell } from '../../src/types.js';
import { localPoint, type Point } from '../shared/plane.js';
import { areaOf, clamp, fit, keepWithin, LARGEST_TILE, reveal, zoomAbout } from './camera.js';
import type { Area, Camera, Size } from './camera.js';

/** How wide the styles draw a cell, before the camera scales it. */
const DRAWN_SIZE = 100;
/** Pips cannot be counted on a tile narrower than this. */
const SMALLEST_PIPS = 42;
/** The view moves in on targets that are narrower than a finger, until they are comfortable. */
const FINGER = 40;
const COMFORTABLE = 56;

/** The camera of a table: it fits the board in its box until the person zooms in. */
export class Viewport implements ReactiveController {
  readonly #host: LitElement;
  #observer?: ResizeObserver;
  #stage?: HTMLElement;
  #size: Size = { width: 0, height: 0 };
  #area: Area = areaOf([]);
  #closeUp: Cell[] = [];
  #isStill = false;
  /** The person's own camera. */
  #own?: Camera;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const stage = this.#host.renderRoot.querySelector<HTMLElement>('.stage') ?? undefined;
    if (stage !== this.#stage) {
      this.hostDisconnected();
      if (!stage || !this.#host.isConnected) return;
      this.#stage = stage;
      this.#observer = new ResizeObserver(([entry]) => {
        this.#size = entry!.contentRect;
        this.#apply(false);
      });
      this.#observer.observe(stage);
    }
    this.#apply(true);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#stage = undefined;
  }

  get zoomed(): boolean {
    return !!this.#own;
  }

  get camera(): Camera {
    const whole = this.#whole;
    if (this.#own) return keepWithin(this.#own, this.#area);
    if (whole.scale >= FINGER || !this.#closeUp.length) return whole;
    const close = fit(areaOf(this.#closeUp), this.#size, COMFORTABLE);
    // The view shows no more empty table than it must.
    return keepWithin(close, {
      ...this.#area,
      width: Math.max(0, this.#area.width - this.#size.width / close.scale),
      height: Math.max(0, this.#area.height - this.#size.height / close.scale),
    });
  }

  get #whole(): Camera {
    const { width, height } = this.#size;
    // A picture fills its box. A game leaves room to grow, so that its first moves do not each change the scale.
    const largest = this.#isStill ? LARGEST_TILE : clamp(Math.min(width, height) / 4.5, 96, LARGEST_TILE);
    return fit(this.#area, this.#size, largest);
  }

  /** Sets what to keep in sight, and what to move in on when tiles are small. */
  frame(area: Area, closeUp: Cell[], isStill: boolean): void {
    this.#isStill = isStill;
    this.#area = area;
    this.#closeUp = closeUp;
  }

  /** The point of the table under a point of the viewport, even in the middle of a glide. */
  pointAt(point: Point): Point {
    const { x, y } = localPoint(this.#stage!.firstElementChild!, point);
    return { x: x / DRAWN_SIZE, y: y / DRAWN_SIZE };
  }

  /** Zooming all the way out gives the camera back to the table. */
  zoom(factor: number, anchor?: Point): void {
    const { camera } = this;
    const scale = Math.min(camera.scale * factor, LARGEST_TILE * 1.5);
    const own = scale > this.#whole.scale * 1.001 ? zoomAbout(camera, anchor ?? camera, scale) : undefined;
    if (!own !== !this.#own) this.#host.requestUpdate();
    this.#own = own;
    this.#apply(!anchor);
  }

  pan(by: Point): void {
    if (!this.#own) return;
    const { x, y, scale } = this.camera;
    this.#own = { x: x + by.x, y: y + by.y, scale };
    this.#apply(false);
  }

  reveal(cell: Cell): void {
    this.#own &&= reveal(this.camera, cell, this.#size);
    this.#apply(true);
  }

  #apply(glide: boolean): void {
    const world = this.#stage?.firstElementChild as HTMLElement | undefined;
    if (!world || !this.#size.width) return;
    const { x, y, scale } = this.camera;
    const transform = `scale(${scale / DRAWN_SIZE}) translate(${-x * DRAWN_SIZE}px,${-y * DRAWN_SIZE}px)`;
    world.style.transition = glide && world.style.transform ? '' : 'none';
    world.style.transform = transform;
    world.classList.toggle('digits', scale < SMALLEST_PIPS);
  }
}
