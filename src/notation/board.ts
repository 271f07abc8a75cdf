import { distance, formatCell } from '../cells.js';
import { fail } from '../errors.js';
import { MAX_TILES, SETUP_RADIUS } from '../limits.js';
import { DEFAULT_TILES } from '../rules.js';
import { copiesIn } from '../tiles.js';
import type { Placement, TileSet } from '../types.js';
import { checkSeries } from './hand.js';
import { formatMove, parseMoves } from './moves.js';

/** Reads a board. It may be in pieces or hold wrong contacts, but it must be made of the tiles of one box. */
export function parseBoard(text: string, tiles: TileSet = DEFAULT_TILES): Placement[] {
  const moves = parseMoves(text, 'The board');
  if (moves.length > MAX_TILES)
    fail('bad-setup', `The board has ${moves.length} tiles: the most is ${MAX_TILES}.`);
  // Each tile laid takes a board one step further at most, so whatever play makes of a setup is a setup too.
  const radius = SETUP_RADIUS + moves.length - 1;
  const taken = new Set<string>();

  const board = moves.map((move, index) => {
    const where = `The board, item ${index + 1}`;
    if (move.kind !== 'place') fail('bad-notation', `${where}: "${move.kind}" is not a placement.`);
    checkSeries(move.series, tiles, where);
    const cell = formatCell(move);
    if (distance(move) > radius)
      fail('out-of-range', `${where}: ${cell} is more than ${radius} steps from 0,0.`);
    if (taken.has(cell)) fail('bad-setup', `${where}: there are two tiles on ${cell}.`);
    taken.add(cell);
    return move;
  });
  checkCopies(board, '', tiles);
  return board;
}

export function formatBoard(board: readonly Placement[]): string {
  return board.map(formatMove).join(' ');
}

/** Refuses more copies of a series, on the board and among other tiles, than the box has. */
export function checkCopies(board: readonly Placement[], others: Iterable<string>, tiles: TileSet): void {
  const all = [...board.map(({ series }) => series), ...others];
  for (const { series, copies } of tiles) {
    const count = copiesIn(all, series);
    if (count > copies)
      fail('bad-setup', `There are ${count} tiles of series ${series}, and the box has ${copies}.`);
  }
}
