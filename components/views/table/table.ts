import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { formatCell, includesCell, neighbours } from '../../../src/cells.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Spot } from '../base/animation-layer.js';
import { button } from '../base/controls.js';
import { FIT, MINUS, PLUS } from '../base/icons.js';
import { hasModifier } from '../base/keys.js';
import { classes, vars } from '../base/markup.js';
import { pointOf, probes, type Point } from '../base/plane.js';
import type { ViewHost } from '../host.js';
import { type Area, areaOf } from './camera.js';
import { renderCells } from './cells.js';
import { renderDecorations, renderLegend } from './decorations.js';
import { centreOf, distinctCells, nearest, stepOnTable, tileOn } from './geometry.js';
import { Landing } from './landing.js';
import { Panning } from './panning.js';
import { cellMeant, cellsIn, type Scene } from './scene.js';
import { TileSizes } from './tile-sizes.js';
import { Viewport } from './viewport.js';

export interface TableHandlers {
  /** What to draw. It is asked before each render, and gives nothing while this table is not on show. */
  scene: () => Scene | undefined;
  /** A target, a hole, a tile that can be picked, some other free cell beside the tiles, or else nothing. */
  pick?: (cell: Cell | undefined) => void;
  /** The cell that the mouse or the focus is on. */
  hover?: (cell: Cell | undefined) => void;
  /** What a screen reader is told of the scene's `drawings` on a cell. */
  describe?: (cell: Cell) => string;
}

const NO_SCENE: Scene = { tiles: [], placed: [] };
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, '0': 0 };

function areaToShow(scene: Scene): Area {
  const { placed, targets = [], holes = [], marked = [], closed = [], open = [], ghost, still } = scene;
  const extent = scene.extent ?? (still || holes.length ? [] : placed.flatMap(neighbours));
  return areaOf([
    ...placed,
    ...targets,
    ...holes,
    ...marked,
    ...closed,
    ...open,
    ...extent,
    ...(ghost ? [ghost] : []),
  ]);
}

/** Draws a scene, pans, zooms and reports picks. An element shows at most one at a time. */
export class Table implements ReactiveController {
  readonly #host: ViewHost;
  readonly #handlers: TableHandlers;
  readonly #viewport: Viewport;
  readonly #panning: Panning;
  readonly #sizes: TileSizes;
  readonly #landing: Landing;
  #scene = NO_SCENE;
  /** The cells that have an element, in reading order. */
  #cells: Cell[] = [];
  #area = areaOf([]);
  /** The cell that had the focus last. */
  #current?: Cell;
  /** The laid tile that the person last touched or focused, whose series is lit. */
  #touched?: Placement;

  constructor(host: ViewHost, handlers: TableHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#viewport = new Viewport(() => host.requestUpdate());
    this.#panning = new Panning(this.#viewport);
    this.#sizes = new TileSizes(() => host.requestUpdate());
    this.#landing = new Landing(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const scene = (this.#scene = this.#handlers.scene() ?? NO_SCENE);
    this.#cells = cellsIn(scene);
    this.#area = areaToShow(scene);
    this.#viewport.frame(this.#area, scene);
    if (scene === NO_SCENE) return;
    this.#blurLeavingCell();
    const { isSmall, isResized, camera } = this.#viewport;
    this.#sizes.change(isSmall ? 'small' : 'large', scene.placed, isResized ? undefined : camera);
    // The hand is labelled with the table, so that the two can be compared.
    const { needsLabels, needsShapes, needsNumbers, needsDigits } = scene;
    this.#host.tileNeeds = {
      needsLabels: needsLabels || this.#viewport.isCrowded,
      needsShapes,
      needsNumbers,
      needsDigits,
    };
  }

  /** The series of the tile that the person has touched on the table, for as long as it lies there. */
  get touchedSeries(): string | undefined {
    const touched = this.#touched;
    return touched && tileOn(this.#scene.placed, touched)?.series === touched.series
      ? touched.series
      : undefined;
  }

  /** Stops highlighting the series of the tile that was touched. */
  forgetTouch(): void {
    this.#touch(undefined);
  }

  hostUpdated(): void {
    const isOnShow = this.#scene !== NO_SCENE && this.#host.isConnected;
    this.#viewport.attach(
      (isOnShow && this.#host.renderRoot.querySelector<HTMLElement>('.stage')) || undefined,
    );
    if (!isOnShow) return this.#landing.cancel();
    this.#landing.takeOff(this.#scene, (tile) => {
      this.#viewport.reveal(tile);
      return { spot: this.spotOf(tile), element: this.#elementAt(tile), size: this.#sizes.wanted };
    });
  }

  hostDisconnected(): void {
    this.#viewport.attach(undefined);
  }

  /** `overlay` is shown over the table. */
  render(overlay?: unknown): TemplateResult {
    const [area, sizes, { words, tileLook }] = [this.#area, this.#sizes, this.#host];
    const scene = { ...this.#scene, litSeries: this.touchedSeries ?? this.#scene.litSeries };
    const [{ still }, { describe }] = [scene, this.#handlers];
    const stops = this.#stops();
    const current = [this.#current, scene.last, stops[0]].find((cell) => cell && includesCell(stops, cell));
    // The last tile gets its marks when it arrives.
    const marked = scene.last && !this.#landing.isHeadingFor(scene.last) ? scene.last : undefined;
    const panning = still ? undefined : this.#panning;
    return html`<div
      class=${classes({ table: true, still, 'has-chips': scene.hasChips, moved: this.#viewport.isMoved })}
      part="table"
      role="group"
      aria-label=${words.table.table}
      ${vars({ 'area-x': area.x, 'area-y': area.y, columns: area.width, rows: area.height })}
    >
      <div
        class="felt"
        ?data-drags=${!still && this.#viewport.zoomed}
        @click=${this.#onClick}
        @keydown=${this.#onKey}
        @focusin=${this.#onFocus}
        @focusout=${this.#onBlur}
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
            ${probes}${renderCells(words, scene, { cells: this.#cells, current, sizes, tileLook, describe })}${renderDecorations({ ...scene, last: marked }, sizes.wanted)}
          </div>
        </div>
      </div>
      ${still ? nothing : this.#zoomButtons()}${renderLegend(words, scene)}${overlay}
    </div>`;
  }

  /** The cell that a tap or a drop at a point of the viewport means. */
  cellAt(point: Point): Cell | undefined {
    return cellMeant(this.#scene, this.#viewport.pointAt(point), this.#viewport.camera.scale);
  }

  /** The cell whose element an event happened on. */
  cellOf({ target }: Event): Cell | undefined {
    const key = (target as Element).closest('[data-cell]')?.getAttribute('data-cell');
    return this.#cells.find((cell) => formatCell(cell) === key);
  }

  /** Where a cell will be once the view has stopped gliding. */
  spotOf(cell: Cell): Spot | undefined {
    const stage = this.#host.animations.spotOf('.stage');
    const { x, y, scale } = this.#viewport.camera;
    const centre = centreOf(cell);
    return stage && { x: stage.x + (centre.x - x) * scale, y: stage.y + (centre.y - y) * scale, size: scale };
  }

  /** Moves the focus to a cell, after the render that draws it. */
  async focus(cell: Cell): Promise<void> {
    await this.#host.updateComplete;
    this.#elementAt(cell)?.focus({ preventScroll: true, focusVisible: true });
  }

  /** Flies a tile that is being laid to its cell, from where it lay at `fromRotation`. */
  land(tile: Placement, from?: Spot, fromRotation: number = 0): void {
    this.#landing.expect(tile, from, fromRotation);
  }

  /** The tile that was to land has been given back. */
  cancelLanding(): void {
    this.#landing.cancel();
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

  #touch(cell: Cell | undefined): void {
    const tile = tileOn(this.#scene.placed, cell);
    if (tile !== this.#touched) this.#host.requestUpdate();
    this.#touched = tile;
  }

  /** Blurs a cell before the render removes it. A blur during the render would make the browser lay out the screen. */
  #blurLeavingCell(): void {
    const { targets = [], holes = [] } = this.#scene;
    const focused = this.#host.shadowRoot?.activeElement as HTMLElement | null;
    if (focused?.matches('.target') && this.#current && !includesCell([...targets, ...holes], this.#current))
      focused.blur();
  }

  /** The cells that the arrows visit: the targets while there are some, else everything. */
  #stops(): Cell[] {
    const { targets } = this.#scene;
    return targets?.length ? distinctCells(targets) : this.#cells;
  }

  #elementAt(cell: Cell): HTMLElement | null {
    return this.#host.renderRoot.querySelector(`[data-cell="${formatCell(cell)}"]`);
  }

  #zoomButtons(): TemplateResult {
    const words = this.#host.words.table;
    const disabled = !this.#viewport.zoomed;
    return html`<div class="zoom">
      ${button({ icon: PLUS, label: words.zoomIn, repeats: true, onClick: () => this.#viewport.zoom(ZOOM_STEP) })}
      ${button({ icon: MINUS, label: words.zoomOut, repeats: true, disabled, onClick: () => this.#viewport.zoom(1 / ZOOM_STEP) })}
      ${button({ icon: FIT, label: words.fit, disabled, onClick: () => this.fit() })}
    </div>`;
  }

  readonly #onClick = (event: MouseEvent): void => {
    // A click with no count comes from a key, a screen reader or a script, and has no position.
    const byPointer = event.detail > 0;
    if (byPointer && this.#panning.moved) return;
    const own = (event.target as Element).closest('.target,.pickable') && this.cellOf(event);
    // Not every browser focuses what is tapped.
    this.#touch(own ? undefined : this.cellOf(event));
    if (own || byPointer) this.#handlers.pick?.(own || this.cellAt(pointOf(event)));
  };

  readonly #onMove = (event: PointerEvent): void => {
    this.#panning.move(event);
    if (event.pointerType !== 'touch' && !event.buttons && this.#scene.targets?.length) {
      this.#handlers.hover?.(this.cellAt(pointOf(event)));
    }
  };

  readonly #onLeave = (): void => this.#handlers.hover?.(undefined);

  readonly #onBlur = (): void => {
    this.forgetTouch();
    this.#onLeave();
  };

  readonly #onFocus = (event: FocusEvent): void => {
    this.#current = this.cellOf(event);
    this.#touch(this.#current);
    this.#host.requestUpdate();
    // A press focuses too, and the view must not slide from under it.
    if (!this.#current || !(event.target as Element).matches(':focus-visible')) return;
    this.#viewport.reveal(this.#current);
    this.#handlers.hover?.(this.#current);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const cell = this.cellOf(event);
    if (!cell || hasModifier(event)) return;
    const next = stepOnTable(key, cell, this.#stops());
    if (next) this.#elementAt(next)?.focus({ preventScroll: true, focusVisible: true });
    else if (key in ZOOM_KEYS && !this.#scene.still) this.#viewport.zoom(ZOOM_KEYS[key]!);
    else if ((key === 'Enter' || key === ' ') && includesCell(this.#scene.pickable, cell))
      (event.target as HTMLElement).click();
    else return;
    event.preventDefault();
  };
}
