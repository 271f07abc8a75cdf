import { formatCells } from '../../../src/notation/moves.js';
import type { Cell } from '../../../src/types.js';
import { observeSize } from '../base/layout.js';
import { localPoint, type Point } from '../base/plane.js';
import { SMALLEST_PIPS } from '../tile/look.js';
import { areaOf, clamp, fit, keepWithin, LARGEST_TILE, reveal, zoomAbout } from './camera.js';
import type { Area, Camera, Size } from './camera.js';
import { centreOf } from './geometry.js';
import type { Scene } from './scene.js';

/** How wide the styles draw a cell, before the camera scales it. */
const DRAWN_SIZE = 100;
/** The view moves in on targets that are narrower than a finger, until they are comfortable. */
const FINGER = 40;
const COMFORTABLE = 56;
/** The view follows a cell where the labels of the whole table could not be read, at a size where they can. */
const UNREADABLE = 22;
const READABLE = 32;

/** The camera of a table: it fits the board in its box until the person zooms in. */
export class Viewport {
  readonly #onChange: () => void;
  #observer?: ResizeObserver;
  #stage?: HTMLElement;
  #size: Size = { width: 0, height: 0 };
  #area: Area = areaOf([]);
  #closeUp: Cell[] = [];
  #followed?: Cell;
  /** The person has zoomed out of the close-up, which stays away until other cells ask for one. */
  #isCloseUpDeclined = false;
  #isStill = false;
  /** The person's own camera. */
  #own?: Camera;
  /** Whether the view last changed because its box did, as it does when it is first laid out. */
  isResized = false;

  /** @param onChange Called when one of the flags below has changed by other means than `frame`. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether tiles are too small for pips in this view. */
  get isSmall(): boolean {
    return this.#size.width > 0 && this.camera.scale < SMALLEST_PIPS;
  }

  /** Whether tiles are too small for pips when the whole table is in view. */
  get isCrowded(): boolean {
    return this.#size.width > 0 && this.#whole.scale < SMALLEST_PIPS;
  }

  /** Whether the view shows less than the whole table, by the person's wish or for a close-up. */
  get zoomed(): boolean {
    return this.isMoved || !!this.#close;
  }

  /** Whether the person has zoomed or panned. */
  get isMoved(): boolean {
    return !!this.#own;
  }

  /** The camera of a close-up, while there is one. */
  get #close(): Camera | undefined {
    const { scale } = this.#whole;
    if (this.#isCloseUpDeclined || !this.#size.width) return undefined;
    if (this.#followed)
      return scale < UNREADABLE ? { ...centreOf(this.#followed), scale: READABLE } : undefined;
    const close = fit(areaOf(this.#closeUp), this.#size, COMFORTABLE);
    return this.#closeUp.length && scale < FINGER && close.scale > scale ? close : undefined;
  }

  /** Takes charge of the box that the table is drawn in, after each render. With none, lets go of it. */
  attach(stage?: HTMLElement): void {
    if (stage !== this.#stage) {
      this.#observer?.disconnect();
      this.#stage = stage;
      if (!stage) return;
      this.#observer = observeSize(stage, ([entry]) => {
        this.isResized = true;
        this.#change(() => (this.#size = entry!.contentRect), false);
      });
    }
    this.isResized = false;
    this.#apply(true);
  }

  get camera(): Camera {
    if (this.#own) return keepWithin(this.#own, this.#area);
    const close = this.#close;
    if (!close) return this.#whole;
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
  frame(area: Area, { closeUp = [], followed, still }: Pick<Scene, 'closeUp' | 'followed' | 'still'>): void {
    if (formatCells(closeUp) !== formatCells(this.#closeUp) || !followed !== !this.#followed)
      this.#isCloseUpDeclined = false;
    this.#isStill = !!still;
    this.#followed = followed;
    this.#area = area;
    this.#closeUp = closeUp;
  }

  /** The point of the table under a point of the viewport, even in the middle of a glide. */
  pointAt(point: Point): Point {
    const { x, y } = localPoint(this.#stage!.firstElementChild!, point);
    return { x: x / DRAWN_SIZE, y: y / DRAWN_SIZE };
  }

  /** After a zoom all the way out, the view fits the whole table again as it grows. */
  zoom(factor: number, anchor?: Point): void {
    const { camera } = this;
    const scale = Math.min(camera.scale * factor, LARGEST_TILE * 1.5);
    this.#change(() => {
      this.#own = scale > this.#whole.scale * 1.001 ? zoomAbout(camera, anchor ?? camera, scale) : undefined;
      this.#isCloseUpDeclined = !this.#own;
    }, !anchor);
  }

  pan(by: Point): void {
    if (!this.zoomed) return;
    const { camera } = this;
    this.#change(() => (this.#own = { ...camera, x: camera.x + by.x, y: camera.y + by.y }), false);
  }

  reveal(cell: Cell): void {
    this.#own &&= reveal(this.camera, cell, this.#size);
    this.#apply(true);
  }

  #change(change: () => void, glide: boolean): void {
    const flags = (): string => String([this.zoomed, this.isMoved, this.isSmall, this.isCrowded]);
    const before = flags();
    change();
    this.#apply(glide);
    if (flags() !== before) this.#onChange();
    else this.isResized = false;
  }

  #apply(glide: boolean): void {
    const world = this.#stage?.firstElementChild as HTMLElement | undefined;
    if (!world || !this.#size.width) return;
    const { x, y, scale } = this.camera;
    const transform = `scale(${scale / DRAWN_SIZE}) translate(${-x * DRAWN_SIZE}px,${-y * DRAWN_SIZE}px)`;
    world.style.transition = glide && world.style.transform ? '' : 'none';
    world.style.transform = transform;
    // The last box has the marks that keep their size on screen. Given to the world, this would restyle every tile.
    (world.lastElementChild as HTMLElement).style.setProperty('--scale', String(scale / DRAWN_SIZE));
  }
}
