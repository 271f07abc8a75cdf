import { formatCell } from '../../../src/cells.js';
import type { Cell } from '../../../src/types.js';
import { afterFrame } from '../base/frames.js';
import { gap, type Point } from '../base/plane.js';
import type { TileSize } from '../tile/look.js';
import { centreOf } from './geometry.js';

const TILES_A_FRAME = 8;

/** A zoom can change the face of every tile. They change a few at a time, so that the zoom itself stays smooth. */
export class TileSizes {
  /** The size that all the tiles are coming to. */
  wanted: TileSize = 'large';
  readonly #redraw: () => void;
  /** The cells whose tiles still have the other size, those in the middle of the view first. */
  #late: string[] = [];
  #isWaiting = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  sizeOn(cell: Cell): TileSize {
    if (!this.#late.includes(formatCell(cell))) return this.wanted;
    return this.wanted === 'large' ? 'small' : 'large';
  }

  /** With no `middle` of a moving view, all the tiles change at once. */
  change(wanted: TileSize, placed: Cell[], middle?: Point): void {
    if (wanted === this.wanted) return;
    const away = (cell: Cell): number => gap(centreOf(cell), middle!);
    const changing = middle ? placed.filter((cell) => this.sizeOn(cell) !== wanted) : [];
    this.#late = changing.sort((a, b) => away(a) - away(b)).map(formatCell);
    this.wanted = wanted;
    // The frame that starts the zoom has enough to do.
    afterFrame(() => this.#goOnAfterFrame());
  }

  #goOnAfterFrame(): void {
    if (this.#isWaiting || !this.#late.length) return;
    this.#isWaiting = true;
    const goOn = (): void => {
      this.#isWaiting = false;
      this.#late.splice(0, TILES_A_FRAME);
      this.#redraw();
      this.#goOnAfterFrame();
    };
    afterFrame(goOn);
  }
}
