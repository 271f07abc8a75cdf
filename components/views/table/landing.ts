import { includesCell, sameCell } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement } from '../../../src/types.js';
import { FLIGHT_MS, type Spot } from '../base/animation-layer.js';
import type { ViewHost } from '../host.js';
import { tileArt } from '../tile/art.js';
import type { TileSize } from '../tile/look.js';
import type { Scene } from './scene.js';

/** Where a tile is going, and the element that shows it there. */
export interface Destination {
  spot?: Spot;
  element: HTMLElement | null;
  size: TileSize;
}

/** Animates a tile to its cell. The animation starts once a scene has the tile, which is hidden there until the end. */
export class Landing {
  readonly #host: ViewHost;
  #awaited?: { tile: Placement; from?: Spot; fromRotation: number };
  #flying?: Placement;

  constructor(host: ViewHost) {
    this.#host = host;
  }

  expect(tile: Placement, from: Spot | undefined, fromRotation: number): void {
    this.#awaited = { tile, from, fromRotation };
  }

  cancel(): void {
    this.#awaited = undefined;
  }

  isHeadingFor(cell: Cell): boolean {
    const tile = this.#awaited?.tile ?? this.#flying;
    return !!tile && sameCell(tile, cell);
  }

  /** Call it after each render. */
  takeOff({ placed, tiles }: Scene, destinationOf: (tile: Placement) => Destination): void {
    if (!this.#awaited || !includesCell(placed, this.#awaited.tile)) return;
    const [host, { tile, from, fromRotation }] = [this.#host, this.#awaited];
    this.#awaited = undefined;
    this.#flying = tile;
    host.chime('lay');
    const arrive = (): void => {
      if (this.#flying === tile) this.#flying = undefined;
      host.requestUpdate();
    };
    // By the frame, the screen is laid out anyway. Measuring it any sooner would do that twice.
    requestAnimationFrame(() => {
      const { spot, element, size } = destinationOf(tile);
      const art = tileArt(seriesIn(tiles, tile.series), tile.rotation, size);
      if (element && host.animations.fly(art, from, spot, tile.rotation - fromRotation))
        element.animate({ opacity: [0, 0] }, FLIGHT_MS - 20).finished.then(arrive, arrive);
      else arrive();
    });
  }
}
