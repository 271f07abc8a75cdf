// What is drawn over and under the cells: lights, marks, tiles that are not laid, and the edges at fault.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatCell, includesCell, neighbour, ORIGIN, sameCell } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Edge } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import { vars } from '../base/markup.js';
import { tileArt } from '../tile/art.js';
import type { TileSize } from '../tile/look.js';
import { at, DIRECTIONS, HEXAGON, towards, VIEW_BOX } from '../tile/outline.js';
import { centreOf } from './geometry.js';
import { type Scene, sizeOn } from './scene.js';

/** The outline of a whole cell, from its centre. */
const CELL_OUTLINE = 'm0-56 49 28v56l-49 28-49-28v-56z';

/** A picture the size of a cell. */
export function drawing(shape: unknown): TemplateResult {
  return html`<svg class="outline" viewBox=${VIEW_BOX} aria-hidden="true">${shape}</svg>`;
}

export const tileOutline = drawing(svg`<path d=${HEXAGON} />`);

/** A cross marks a cell that a move closes, and a ring one that stays open. The two differ without colour. */
const CELL_MARKS = {
  closed: drawing(svg`<path d="m-16-16 32 32m0-32-32 32" />`),
  open: drawing(svg`<circle r="16" />`),
};
const MARK_NAMES = ['closed', 'open'] as const;

/** Says what the crosses and the rings mean. A screen reader is told their cells in words. */
export function renderLegend(words: Messages, scene: Scene): unknown {
  const entries = MARK_NAMES.filter((name) => scene[name]?.length).map(
    (name) => html`<span class="${name}-key">${CELL_MARKS[name]}${words.table[name]}</span>`,
  );
  return entries.length ? html`<div class="legend" aria-hidden="true">${entries}</div>` : nothing;
}

function decoration(kind: string, cell: Cell, content: unknown): TemplateResult {
  return html`<div class="cell decoration ${kind}" ${vars(centreOf(cell))}>${content}</div>`;
}

function edgeLine(direction: number): string {
  return `M${at(direction, 50, -23)}L${at(direction, 50, 23)}`;
}

/** A bar along the edge, with a cross that reads without colour. It is at one end, clear of the pips. */
function faultShape({ direction }: Edge): TemplateResult {
  const { x, y } = towards(direction, 50, 29);
  return svg`<path class="halo" d=${edgeLine(direction)} /><path d=${edgeLine(direction)} />
    <g transform="translate(${x} ${y})">
      <g class="cross"><circle r="10" /><path d="m-4-4 8 8m0-8-8 8" /></g>
    </g>`;
}

/** One shape behind all the tiles of a series, so that its chains stand out. */
function seriesLight({ placed, litSeries }: Scene): unknown {
  const outlines = placed
    .filter(({ series }) => series === litSeries)
    .map(centreOf)
    .map(({ x, y }) => `M${x * 100} ${y * 100}${CELL_OUTLINE}`);
  return outlines.length
    ? decoration('series-light', ORIGIN, drawing(svg`<path d=${outlines.join('')} />`))
    : nothing;
}

export function renderDecorations(scene: Scene, size: TileSize): unknown {
  const { tiles, placed, ghost, imagined = [], last, marked = [], faults = [], mismatches = [] } = scene;
  const isBare = !scene.still && !placed.length && !scene.holes?.length && !scene.targets?.length;
  const ring = (kind: string, cell: Cell): TemplateResult => decoration(kind, cell, tileOutline);
  const unlaid = (kind: string, tile: Placement): TemplateResult =>
    decoration(kind, tile, [
      tileArt(seriesIn(tiles, tile.series), tile.rotation, sizeOn(scene, tile, size)),
      tileOutline,
    ]);
  const glow = (cell: Cell): TemplateResult => {
    const matching = DIRECTIONS.filter(
      (direction) =>
        includesCell(placed, neighbour(cell, direction)) &&
        ![...faults, ...mismatches].some((edge) => sameCell(edge, cell) && edge.direction === direction),
    );
    return decoration('glow', cell, drawing(svg`<path d=${matching.map(edgeLine).join('')} />`));
  };
  return [
    scene.grid?.map((cell) => ring('opening', cell)) ?? (isBare ? ring('opening first', ORIGIN) : nothing),
    // Keyed by cell, so that each new last tile starts its glow afresh.
    last && keyed(formatCell(last), [ring('last', last), glow(last)]),
    MARK_NAMES.map((name) =>
      scene[name]?.map(
        (cell) =>
          html`<div
            class="cell decoration ${name}-cell"
            part="${name}-cell"
            data-at=${formatCell(cell)}
            ${vars(centreOf(cell))}
          >
            ${CELL_MARKS[name]}
          </div>`,
      ),
    ),
    imagined.map((tile) => unlaid('ghost imagined', tile)),
    ghost && unlaid('ghost', ghost),
    marked.map((cell) => ring('marked', cell)),
    // The viewport gives `--scale` to this last box, whose marks keep their size on screen.
    html`<div>
      ${seriesLight(scene)}${faults.map((edge) => decoration('fault', edge, drawing(faultShape(edge))))}
      ${scene.drawings?.map(({ kind, cell, content }) => decoration(kind, cell, content))}
    </div>`,
  ];
}
