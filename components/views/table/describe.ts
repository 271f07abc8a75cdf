import { formatCell, neighbour } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Refused } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import type { LaidTiles } from '../../models/types.js';
import { edgeName, tileName } from '../tile/describe.js';
import { DIRECTIONS } from '../tile/outline.js';
import { tileOn } from './geometry.js';

/** Cells in notation, for a sentence. */
export function listCells(cells: Cell[]): string {
  return cells.map(formatCell).join('; ');
}

/** "at 1,0, east of a series 1 tile (blue 2)": each neighbour, with the edge that it turns to the cell. */
export function describePlace(words: Messages, table: LaidTiles, cell: Cell): string {
  const contacts = DIRECTIONS.flatMap((direction) => {
    const other = tileOn(table.placed, neighbour(cell, (direction + 3) % 6));
    if (!other) return [];
    const series = seriesIn(table.tiles, other.series);
    const edge = edgeName(words, series, other.rotation, direction);
    return words.table.beside(words.tile.directions[direction]!, tileName(words, series), edge);
  });
  return [words.table.at(formatCell(cell)), ...contacts].join(', ');
}

/** "series 3 tile at 1,0, east of…", with no article. */
export function describeMove(words: Messages, table: LaidTiles, tile: Placement): string {
  return `${tileName(words, seriesIn(table.tiles, tile.series))} ${describePlace(words, table, tile)}`;
}

/** Why a move is refused, in one sentence. For a placement, it names the two sides of the first edge at fault. */
export function describeRefusal(
  words: Messages,
  table: LaidTiles,
  { code, edges: [edge] }: Refused,
  tile?: Placement,
): string {
  const { refusals, refused, differs, against } = words.laying;
  const other = edge && tileOn(table.placed, edge.neighbour);
  if (!tile || !other) return refusals[code] ?? refused;
  const side = ({ series, rotation }: Placement, direction: number): string =>
    edgeName(words, seriesIn(table.tiles, series), rotation, direction % 6);
  return `${differs[edge.differs]} ${against(side(tile, edge.direction), side(other, edge.direction + 3))}`;
}
