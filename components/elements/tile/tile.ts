import { css, html, nothing, type PropertyValues } from 'lit';
import { readTiles } from '../../../src/notation/tiles.js';
import { EDGES, seriesIn } from '../../../src/tiles.js';
import type { Series, TileSet } from '../../../src/types.js';
import { oneOf, wholeNumber } from '../../models/input.js';
import { tileArt } from '../../views/tile/art.js';
import { describeTile } from '../../views/tile/describe.js';
import { SMALLEST_PIPS } from '../../views/tile/look.js';
import { numeric, tileSet } from '../shared/attributes.js';
import { observeSize } from '../../views/base/layout.js';
import { HexacodoElement } from '../shared/element.js';

/**
 * This element is [a picture of one tile](docs/board.md#the-tile). It is 72 px wide. Set `width` to change that.
 *
 * @tag hexacodo-tile
 * @csspart tile - The tile. It also has the part of its series, from `series-1` to `series-C`.
 */
export class HexacodoTile extends HexacodoElement {
  static override styles = [
    HexacodoElement.styles,
    css`
      :host {
        display: inline-block;
        width: 72px;
        min-width: min-content;
        vertical-align: middle;
      }
      .frame {
        height: auto;
        background: none;
      }
      .error {
        width: 240px;
      }
      .picture {
        container-type: inline-size;
      }
      .art {
        --tile: 100cqw;
      }
    `,
  ];
  static override properties = {
    series: {},
    rotation: numeric,
    tiles: tileSet,
  };

  /** The series of the tile: `1` to `6`, `P` for the points joker or `C` for the colours joker. */
  series: string = '1';
  /** How far the tile is turned clockwise, in sixths of a turn, from 0 to 5. */
  rotation: number = 0;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data.
   */
  tiles?: TileSet | string;

  #shown?: { series: Series; rotation: number };
  #isSmall = false;
  #observer?: ResizeObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer = observeSize(this, ([entry]) => {
      const { width } = entry!.contentRect;
      // A hidden tile has no width, and may be about to be printed.
      this.#isSmall = width > 0 && width < SMALLEST_PIPS;
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  /** A tile is only a picture, so it also shows where WebAssembly is forbidden. */
  protected override engineStart(): undefined {
    return undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!['series', 'rotation', 'tiles'].some((name) => changed.has(name))) return;
    this.clearError();
    this.#shown = this.guard(() => {
      const tiles = readTiles(this.tiles);
      const letters = tiles.map(({ series }) => series);
      return {
        series: seriesIn(tiles, oneOf('series', this.series, letters)),
        rotation: wholeNumber('rotation', this.rotation, 0, EDGES - 1) ?? 0,
      };
    });
  }

  protected content(): unknown {
    if (!this.#shown) return nothing;
    const { series, rotation } = this.#shown;
    return html`<div
      class="picture"
      part="tile series-${series.series}"
      role="img"
      aria-label=${describeTile(this.words, series, rotation)}
    >
      ${tileArt(series, rotation, this.#isSmall ? 'small' : 'large')}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-tile': HexacodoTile;
  }
}
