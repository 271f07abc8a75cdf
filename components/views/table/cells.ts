import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatCell, includesCell, neighbour, neighbours, ORIGIN, sameCell } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Edge } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import { capitalised, sentences } from '../../locales/grammar.js';
import { keyedChildren } from '../base/keyed-children.js';
import { classes, vars } from '../base/markup.js';
import { tileArt } from '../tile/art.js';
import { describeTile } from '../tile/describe.js';
import { at, DIRECTIONS, HEXAGON, VIEW_BOX } from '../tile/outline.js';
import { describePlace } from './describe.js';
import { centreOf } from './geometry.js';
import { cellsIn, type Scene } from './scene.js';

const HEXAGON_SHAPE = svg`<path d=${HEXAGON} />`;

function drawing(shape: unknown): TemplateResult {
  return html`<svg class="outline" viewBox=${VIEW_BOX} aria-hidden="true">${shape}</svg>`;
}

function decoration(kind: string, cell: Cell, content: unknown): TemplateResult {
  return html`<div class="cell decoration ${kind}" ${vars(centreOf(cell))}>${content}</div>`;
}

function edgeLine(direction: number): string {
  return `M${at(direction, 50, -23)}L${at(direction, 50, 23)}`;
}

/** A bar along the edge, with a cross that reads without colour. It is at one end, clear of the pips. */
function faultShape({ direction }: Edge): TemplateResult {
  const centre = `M${at(direction, 50, 27)}`;
  const disc = `${centre}m-5 0a5 5 0 1 0 0-.01`;
  return svg`<path class="halo" d=${edgeLine(direction) + disc} /><path d=${edgeLine(direction) + disc} />
    <path class="cross" d=${`${centre}m-3.5-3.5 7 7m0-7-7 7`} />`;
}

/** The tiles and the free cells, in reading order. Only `current` is in the tab order. */
export function renderCells(words: Messages, scene: Scene, current?: Cell): TemplateResult {
  const { tiles, targets, holes, last, faults } = scene;
  const byCell = new Map(scene.placed.map((tile) => [formatCell(tile), tile]));
  const place = (cell: Cell): string => describePlace(words, scene, cell);
  const tabIndex = (cell: Cell): number => (current && sameCell(cell, current) ? 0 : -1);

  const tileSet = JSON.stringify(tiles);

  const laid = (key: string, tile: Placement): unknown => {
    const series = seriesIn(tiles, tile.series);
    const isLast = !!last && sameCell(tile, last);
    const pickable = includesCell(scene.pickable, tile);
    const notes = sentences(isLast && words.table.last, includesCell(faults, tile) && words.table.fault);
    const around = neighbours(tile).map((cell) => byCell.get(formatCell(cell)));
    // A move changes a few tiles out of dozens. The others are not described or drawn again.
    const state = [tileSet, words, notes, pickable, tabIndex(tile), JSON.stringify([tile, around])];
    const draw = (): TemplateResult =>
      html`<div
        class=${classes({ 'cell laid': true, pickable })}
        part=${classes({ [`tile series-${tile.series}`]: true, last: isLast })}
        data-cell=${key}
        role=${pickable ? 'button' : 'img'}
        tabindex=${tabIndex(tile)}
        aria-label="${describeTile(words, series, tile.rotation)} ${capitalised(place(tile))}. ${notes}"
        ${vars(centreOf(tile))}
      >
        ${tileArt(series, tile.rotation)}
      </div>`;
    return guard(state, draw);
  };

  const free = (cell: Cell): TemplateResult =>
    html`<button
      type="button"
      class=${classes({
        'cell target': true,
        hole: includesCell(holes, cell),
        lit: !scene.faint && includesCell(targets, cell),
      })}
      part="target"
      data-follows
      data-cell=${formatCell(cell)}
      tabindex=${tabIndex(cell)}
      aria-label="${words.table.free} ${place(cell)}"
      ${vars(centreOf(cell))}
    >
      ${drawing(HEXAGON_SHAPE)}
    </button>`;

  const children = cellsIn(scene).map((cell): [string, unknown] => {
    const key = formatCell(cell);
    const tile = byCell.get(key);
    return [key, tile ? laid(key, tile) : free(cell)];
  });
  return html`<div ${keyedChildren(children)}></div>`;
}

/** What is drawn over the cells: the last tile's mark, the ghost, a hint's marks and the edges at fault. */
export function renderDecorations(scene: Scene): unknown {
  const { tiles, placed, ghost, imagined = [], last, marked = [], faults = [], mismatches = [] } = scene;
  const isBare = !scene.still && !placed.length && !scene.holes?.length;
  const ring = (kind: string, cell: Cell): TemplateResult => decoration(kind, cell, drawing(HEXAGON_SHAPE));
  const unlaid = (kind: string, tile: Placement): TemplateResult =>
    decoration(kind, tile, [tileArt(seriesIn(tiles, tile.series), tile.rotation), drawing(HEXAGON_SHAPE)]);
  const glow = (cell: Cell): TemplateResult => {
    const matching = DIRECTIONS.filter(
      (direction) =>
        includesCell(placed, neighbour(cell, direction)) &&
        ![...faults, ...mismatches].some((edge) => sameCell(edge, cell) && edge.direction === direction),
    );
    return decoration('glow', cell, drawing(svg`<path d=${matching.map(edgeLine).join('')} />`));
  };
  return [
    (scene.grid ?? (isBare ? [ORIGIN] : [])).map((cell) => ring('opening', cell)),
    // Keyed by cell, so that each new last tile starts its glow afresh.
    last && keyed(formatCell(last), [ring('last', last), glow(last)]),
    imagined.map((tile) => unlaid('ghost imagined', tile)),
    ghost && unlaid('ghost', ghost),
    marked.map((cell) => ring('marked', cell)),
    faults.map((edge) => decoration('fault', edge, drawing(faultShape(edge)))),
  ];
}
