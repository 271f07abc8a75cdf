import { includesCell, neighbours } from '../../../src/cells.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { Cell, Placement, TileSet } from '../../../src/types.js';
import { gameFor, spareTiles } from './examples.js';

/** The cells where a tile of the box fitted before `tile` was added to the board, and where none does afterwards. */
export function cellsClosedBy(tiles: TileSet, board: Placement[], tile: Placement): Cell[] {
  const laid = [...board, tile];
  // A step always leaves two tiles or more, so the two seats can share them.
  const spare = spareTiles(tiles, laid, '');
  const [one, rest] = [spare.slice(0, 1), spare.slice(1)];
  const placesOn = (board: Placement[]): Cell[] => [
    ...placementsIn(gameFor({ board, hand: one, otherHand: rest, reserve: '' }, tiles).legalMoves()),
    ...placementsIn(gameFor({ board, hand: rest, otherHand: one, reserve: '' }, tiles).legalMoves()),
  ];
  const [before, after] = [placesOn(board), placesOn(laid)];
  return neighbours(tile).filter((cell) => includesCell(before, cell) && !includesCell(after, cell));
}
