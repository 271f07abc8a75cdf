import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatCell, includesCell, neighbours, sameCell } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { capitalised, sentences } from '../../locales/grammar.js';
import { keyedChildren } from '../base/keyed-children.js';
import { classes, vars } from '../base/markup.js';
import { tileArt } from '../tile/art.js';
import { describeTile } from '../tile/describe.js';
import type { TileLook } from '../tile/look.js';
import { tileOutline } from './decorations.js';
import { describePlace } from './describe.js';
import { centreOf } from './geometry.js';
import { type Scene, sizeOn } from './scene.js';
import type { TileSizes } from './tile-sizes.js';

export interface CellsView {
  /** In reading order. */
  cells: Cell[];
  /** The one cell that is in the tab order. */
  current?: Cell;
  sizes: TileSizes;
  tileLook: TileLook;
  /** More to say of a cell. */
  describe?: (cell: Cell) => string;
}

/** The tiles and the free cells. */
export function renderCells(
  words: Messages,
  scene: Scene,
  { cells, current, sizes, tileLook, describe }: CellsView,
): TemplateResult {
  const { tiles, targets, holes, last, faults } = scene;
  const byCell = new Map(scene.placed.map((tile) => [formatCell(tile), tile]));
  const place = (cell: Cell): string => describePlace(words, scene, cell);
  const tabIndex = (cell: Cell): number => (current && sameCell(cell, current) ? 0 : -1);

  const drawnFrom = JSON.stringify([tiles, tileLook]);

  const laid = (key: string, tile: Placement): unknown => {
    const series = seriesIn(tiles, tile.series);
    const isLast = !!last && sameCell(tile, last);
    const pickable = includesCell(scene.pickable, tile);
    const isLit = tile.series === scene.litSeries;
    const ownSize = sizeOn(scene, tile, sizes.sizeOn(tile));
    const notes = sentences(
      isLast && words.table.last,
      includesCell(faults, tile) && words.table.fault,
      describe?.(tile),
    );
    const around = neighbours(tile).map((cell) => byCell.get(formatCell(cell)));
    // A move changes a few tiles out of dozens. The others are not described or drawn again.
    const state = [
      drawnFrom,
      words,
      notes,
      pickable,
      scene.repeatsPicks,
      isLit,
      ownSize,
      tabIndex(tile),
      JSON.stringify([tile, around]),
    ];
    const draw = (): TemplateResult =>
      html`<div
        class=${classes({ 'cell laid': true, pickable, 'same-series': isLit })}
        part=${classes({ [`tile series-${tile.series}`]: true, last: isLast, lit: isLit })}
        data-cell=${key}
        ?data-repeats=${scene.repeatsPicks}
        role=${pickable ? 'button' : 'img'}
        tabindex=${tabIndex(tile)}
        aria-label="${describeTile(words, series, tile.rotation)} ${capitalised(place(tile))}. ${notes}"
        ${vars(centreOf(tile))}
      >
        ${tileArt(series, tile.rotation, ownSize)}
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
      aria-label=${[`${words.table.free} ${place(cell)}`, describe?.(cell)].filter(Boolean).join('. ')}
      ${vars(centreOf(cell))}
    >
      ${tileOutline}
    </button>`;

  const children = cells.map((cell): [string, unknown] => {
    const key = formatCell(cell);
    const tile = byCell.get(key);
    return [key, tile ? laid(key, tile) : free(cell)];
  });
  return html`<div ${keyedChildren(children)}></div>`;
}
