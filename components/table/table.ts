import { html, nothing, type TemplateResult } from 'lit';
import { formatCell } from '../../src/cells.js';
import type { Cell, Placement } from '../../src/types.js';
import { button } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { FIT, MINUS, PLUS } from '../shared/icons.js';
import { hasModifier } from '../shared/keys.js';
import { names, vars } from '../shared/markup.js';
import { pointOf, probes, type Point } from '../shared/plane.js';
import { FLIGHT_MS, type Spot } from '../shared/sky.js';
import { chime } from '../shared/sounds.js';
import { isSecondTap } from '../shared/taps.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { areaOf } from './camera.js';
import { renderCells, renderDecorations } from './cells.js';
import { cellsAround, centreOf, distinctCells, nearest, stepOnTable } from './geometry.js';
import { Panning } from './panning.js';
import { cellMeant, cellsIn, includesCell, type Scene } from './scene.js';
import { Viewport } from './viewport.js';
import { tableWords } from './words.js';

export interface TableHandlers {
  /** A target, a hole, a tile that can be picked, or some other free cell beside the tiles. */
  pick?: (cell: Cell) => void;
  /** The cell that the mouse or the focus is on. */
  hover?: (cell: Cell | undefined) => void;
}

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, '0': 0 };

/** Draws a scene, pans, zooms and reports picks. An element has at most one. */
export class Table {
  readonly #host: HexacodoElement;
  readonly #handlers: TableHandlers;
  readonly #viewport: Viewport;
  readonly #panning: Panning;
  #scene: Scene = { tiles: [], placed: [] };
  /** The cell that had the focus last. */
  #current?: Cell;

  constructor(host: HexacodoElement, handlers: TableHandlers = {}) {
    this.#host = host;
    this.#handlers = handlers;
    this.#viewport = new Viewport(host);
    this.#panning = new Panning(this.#viewport);
  }

  render(scene: Scene): TemplateResult {
    this.#scene = scene;
    const { placed, holes = [], marked = [], ghost, still, closeUp = [] } = scene;
    const extent = scene.extent ?? (still || holes.length ? [] : cellsAround(placed));
    const area = areaOf([...cellsIn(scene), ...marked, ...extent, ...(ghost ? [ghost] : [])]);
    this.#viewport.frame(area, closeUp, !!still);

    const stops = this.#stops();
    const current = [this.#current, scene.last, stops[0]].find((cell) => cell && includesCell(stops, cell));
    const panning = still ? undefined : this.#panning;
    return html`<div
      class=${names({ table: true, still, zoomed: this.#viewport.zoomed })}
      part="table"
      role="group"
      aria-label=${this.#host.words(tableWords).table}
      ${vars({ 'area-x': area.x, 'area-y': area.y, columns: area.width, rows: area.height })}
    >
      <div
        class="felt"
        @click=${this.#onClick}
        @keydown=${this.#onKey}
        @focusin=${this.#onFocus}
        @focusout=${this.#onLeave}
        @pointerleave=${this.#onLeave}
        @pointermove=${this.#onMove}
        @pointerdown=${panning?.down}
        @pointerup=${panning?.up}
        @pointercancel=${panning?.up}
        @touchmove=${panning?.touch}
        @wheel=${panning?.wheel}
      >
        <div class="stage">
          <div class="world">
            ${probes}${renderCells(scene, this.#host.language, current)}${renderDecorations(scene)}
          </div>
        </div>
      </div>
      ${still ? nothing : this.#zoomButtons()}${scene.overlay}
    </div>`;
  }

  /** The cell that a tap or a drop at a point of the viewport means. */
  cellAt(point: Point): Cell | undefined {
    return cellMeant(this.#scene, this.#viewport.pointAt(point), this.#viewport.camera.scale);
  }

  /** Where a cell will be once the view has stopped gliding. */
  spotOf(cell: Cell): Spot | undefined {
    const stage = this.#host.sky.spotOf('.stage');
    const { x, y, scale } = this.#viewport.camera;
    const centre = centreOf(cell);
    return stage && { x: stage.x + (centre.x - x) * scale, y: stage.y + (centre.y - y) * scale, size: scale };
  }

  /** Moves the focus to a cell, after the render that draws it. */
  async focus(cell: Cell): Promise<void> {
    await this.#host.updateComplete;
    this.#elementAt(cell)?.focus({ preventScroll: true });
  }

  /** Flies a tile that has just been laid to its cell, from where it lay at `fromRotation`. */
  async land(tile: Placement, from?: Spot, fromRotation: number = 0): Promise<void> {
    await this.#host.updateComplete;
    if (!includesCell(this.#scene.placed, tile)) return;
    chime('lay');
    this.#viewport.reveal(tile);
    const art = tileArt(seriesIn(this.#scene.tiles, tile.series), tile.rotation);
    if (this.#host.sky.fly(art, from, this.spotOf(tile), tile.rotation - fromRotation)) {
      this.#elementAt(tile)?.animate({ opacity: [0, 0] }, FLIGHT_MS - 20);
    }
  }

  /** Pans a table that is zoomed in, so that at least one of the cells is in sight. */
  revealNearest(cells: Cell[]): void {
    const cell = nearest(cells, this.#viewport.camera);
    if (cell) this.#viewport.reveal(cell);
  }

  /** Shows the whole table again. */
  fit(): void {
    this.#viewport.zoom(0);
  }

  /** The cells that the arrows visit: the targets while there are some, else everything. */
  #stops(): Cell[] {
    const { targets } = this.#scene;
    return targets?.length ? distinctCells(targets) : cellsIn(this.#scene);
  }

  #elementAt(cell: Cell): HTMLElement | null {
    return this.#host.renderRoot.querySelector(`[data-cell="${formatCell(cell)}"]`);
  }

  #cellOf({ target }: Event): Cell | undefined {
    const key = (target as Element).closest('[data-cell]')?.getAttribute('data-cell');
    return cellsIn(this.#scene).find((cell) => formatCell(cell) === key);
  }

  #zoomButtons(): TemplateResult {
    const words = this.#host.words(tableWords);
    const disabled = !this.#viewport.zoomed;
    return html`<div class="zoom">
      ${button({ icon: PLUS, label: words.zoomIn, onClick: () => this.#viewport.zoom(ZOOM_STEP) })}
      ${button({ icon: MINUS, label: words.zoomOut, disabled, onClick: () => this.#viewport.zoom(1 / ZOOM_STEP) })}
      ${button({ icon: FIT, label: words.fit, disabled, onClick: () => this.fit() })}
    </div>`;
  }

  readonly #onClick = (event: MouseEvent): void => {
    // A click with no count comes from a key, a screen reader or a script, and has no position.
    const byPointer = event.detail > 0;
    // The second half of a double tap would lift the tile that the first has laid.
    if (byPointer && (this.#panning.moved || isSecondTap(event))) return;
    const own = (event.target as Element).closest('.target,.pickable') && this.#cellOf(event);
    const cell = own || (byPointer && this.cellAt(pointOf(event)));
    if (cell) this.#handlers.pick?.(cell);
  };

  readonly #onMove = (event: PointerEvent): void => {
    this.#panning.move(event);
    if (event.pointerType !== 'touch' && !event.buttons && this.#scene.targets?.length) {
      this.#handlers.hover?.(this.cellAt(pointOf(event)));
    }
  };

  readonly #onLeave = (): void => this.#handlers.hover?.(undefined);

  readonly #onFocus = (event: FocusEvent): void => {
    this.#current = this.#cellOf(event);
    this.#host.requestUpdate();
    // A press focuses too, and the view must not slide from under it.
    if (!this.#current || !(event.target as Element).matches(':focus-visible')) return;
    this.#viewport.reveal(this.#current);
    this.#handlers.hover?.(this.#current);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const cell = this.#cellOf(event);
    if (!cell || hasModifier(event)) return;
    const next = stepOnTable(key, cell, this.#stops());
    if (next) this.#elementAt(next)?.focus({ preventScroll: true });
    else if (key in ZOOM_KEYS && !this.#scene.still) this.#viewport.zoom(ZOOM_KEYS[key]!);
    else if ((key === 'Enter' || key === ' ') && includesCell(this.#scene.pickable, cell))
      this.#handlers.pick?.(cell);
    else return;
    event.preventDefault();
  };
}
