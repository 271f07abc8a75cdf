import { includesCell, neighbour, sameCell } from '../../../src/cells.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Edge } from '../../../src/verdict.js';
import type { LaidTiles } from '../../models/types.js';
import { gap, type Point } from '../base/plane.js';
import type { TileNeeds, TileSize } from '../tile/look.js';
import { cellAt, cellsAround, centreOf, distinctCells, nearest } from './geometry.js';

/** All that a table shows. It knows no rules: what is on offer and what is at fault arrive as data. */
export interface Scene extends LaidTiles, TileNeeds {
  /** The cells on offer, lit. */
  targets?: Cell[];
  /** The targets are merely cells to try, so they are drawn faintly. */
  faint?: boolean;
  /** Cells that wait for a tile, as in a puzzle. They are always drawn, and can be picked. */
  holes?: Cell[];
  /** The laid tiles that can be picked. */
  pickable?: Cell[];
  /** Each of several quick picks of one laid tile counts, as when a pick turns it. */
  repeatsPicks?: boolean;
  /** A tile that is shown but not laid. */
  ghost?: Placement;
  /** More tiles that are not laid, and fainter: those of a line that a hint plays out. */
  imagined?: Placement[];
  /** Empty cells that are only outlined, so that gaps can be counted. By default, the opening cell of an empty table. */
  grid?: Cell[];
  /** Cells that a hint points at. */
  marked?: Cell[];
  /** Empty cells that a move closes, and those that it leaves open for its player. */
  closed?: Cell[];
  open?: Cell[];
  faults?: Edge[];
  /** What an element draws itself on some cells, such as a pencil mark. `kind` is a class for its styles. */
  drawings?: { kind: string; cell: Cell; content: unknown }[];
  /** The series whose tiles are lit, unless the person touches another on the table. */
  litSeries?: string;
  /** The cells to keep in sight besides those that are drawn. By default, those round the tiles, if there are no holes. */
  extent?: Cell[];
  /** Cells to move in on when tiles are too small for a finger. */
  closeUp?: Cell[];
  /** A cell to stay close to where the whole table is too small to read, until the person zooms out. */
  followed?: Cell;
  /** Buttons lie over the table, and the tiles make room for them. */
  hasChips?: boolean;
  /** A picture: no zoom and no room kept round the tiles. */
  still?: boolean;
}

/** How far from a target a tap may land, in tile widths or in pixels. */
const NEAR = 0.8;
const NEAR_PIXELS = 44;
const FAR = 2;

/** The cells that have an element of their own, in reading order. */
export function cellsIn({ placed, targets = [], holes = [] }: Scene): Cell[] {
  return distinctCells([...placed, ...targets, ...holes]);
}

/** The two tiles of a wrong contact keep their numbers, however small they are. */
export function sizeOn({ faults = [] }: Scene, cell: Cell, size: TileSize): TileSize {
  const isAtFault = (edge: Edge): boolean =>
    sameCell(edge, cell) || sameCell(neighbour(edge, edge.direction), cell);
  return size === 'small' && faults.some(isAtFault) ? 'compared' : size;
}

/**
 * The cell that a tap means. Tiles can be far smaller than a finger, so it goes to the nearest target,
 * unless it is plainly on a tile that can be picked or on another cell beside the tiles.
 */
export function cellMeant(scene: Scene, point: Point, scale: number): Cell | undefined {
  const { placed, targets = [], holes = [], pickable } = scene;
  const under = cellAt(point);
  if (includesCell(pickable, under) || includesCell(holes, under)) return under;
  const target = nearest(targets.length ? targets : holes, point, Math.max(FAR, NEAR_PIXELS / scale));
  if (target && gap(centreOf(target), point) < Math.max(NEAR, NEAR_PIXELS / scale)) return target;
  return !holes.length && placed.length && includesCell(cellsAround(placed), under) ? under : target;
}
