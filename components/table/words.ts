import { formatCell, neighbour } from '../../src/cells.js';
import type { Cell, Placement, TileSet } from '../../src/types.js';
import { catalogue } from '../shared/language.js';
import { seriesIn } from '../tile/art.js';
import { DIRECTIONS } from '../tile/outline.js';
import { edgeName, tileName, tileWords } from '../tile/words.js';
import { tilesByCell, type Scene } from './scene.js';

export const tableWords = catalogue(
  'table',
  {
    table: 'Table',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole table',
    free: 'Free cell',
    last: 'Laid last.',
    fault: 'An edge does not match.',
    at: (cell: string) => `at ${cell}`,
    beside: (direction: string, tile: string, edge: string) => `${direction} of a ${tile} (${edge})`,
  },
  {
    table: 'Table',
    zoomIn: 'Agrandir',
    zoomOut: 'Réduire',
    fit: 'Voir toute la table',
    free: 'Case libre',
    last: 'Dernier pion posé.',
    fault: 'Un côté ne correspond pas.',
    at: (cell) => `en ${cell}`,
    beside: (direction, tile, edge) =>
      `${/^[eo]/.test(direction) ? 'à l’' : 'au '}${direction} d’un ${tile} (${edge})`,
  },
);

/** "at 1,0, east of a series 1 tile (blue 2)": each neighbour, with the edge that it turns to the cell. */
export function describePlace(
  language: string,
  tiles: TileSet,
  placed: Map<string, Placement>,
  cell: Cell,
): string {
  const words = tableWords(language);
  const contacts = DIRECTIONS.flatMap((direction) => {
    const other = placed.get(formatCell(neighbour(cell, (direction + 3) % 6)));
    if (!other) return [];
    const series = seriesIn(tiles, other.series);
    const edge = edgeName(language, series, other.rotation, direction);
    return words.beside(tileWords(language).directions[direction]!, tileName(language, series), edge);
  });
  return [words.at(formatCell(cell)), ...contacts].join(', ');
}

/** "series 3 tile at 1,0, east of…", with no article. */
export function describeMove(
  language: string,
  scene: Pick<Scene, 'tiles' | 'placed'>,
  tile: Placement,
): string {
  const name = tileName(language, seriesIn(scene.tiles, tile.series));
  return `${name} ${describePlace(language, scene.tiles, tilesByCell(scene), tile)}`;
}
