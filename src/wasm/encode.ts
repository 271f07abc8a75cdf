// Data as the lists of integers that the `read…` functions of assembly/ take.
import { MAX_SERIES } from '../limits.js';
import type { Position, Table } from '../position.js';
import { COLOURS, seriesIndex } from '../tiles.js';
import type { Move, TileSet } from '../types.js';

const BLANK = -1;
export const DRAW = -1;
export const PASS = -2;

/** Checked tile sets never change, and nearly every call sends one. */
const encodedTiles = new WeakMap<TileSet, number[]>();

function encodeTiles(tiles: TileSet): number[] {
  let encoded = encodedTiles.get(tiles);
  if (!encoded) {
    const series = tiles.flatMap(({ copies, penalty, colours, pips }) => [
      copies,
      penalty,
      ...COLOURS.flatMap((_, edge) => [
        colours ? COLOURS.indexOf(colours[edge]!) : BLANK,
        pips?.[edge] ?? BLANK,
      ]),
    ]);
    encodedTiles.set(tiles, (encoded = [tiles.length, ...series]));
  }
  return encoded;
}

/** Three integers: a face, a draw or a pass, and then a cell. */
export function encodeMove(move: Move, tiles: TileSet): number[] {
  if (move.kind !== 'place') return [move.kind === 'draw' ? DRAW : PASS, 0, 0];
  return [move.rotation * MAX_SERIES + seriesIndex(tiles, move.series), move.q, move.r];
}

/** A count, then the moves. A board is such a list. */
export function encodeMoves(moves: readonly Move[], tiles: TileSet): number[] {
  const encoded = [moves.length];
  for (const move of moves) encoded.push(...encodeMove(move, tiles));
  return encoded;
}

/** A count, then the series of each tile in order. */
export function encodeHand(hand: string, tiles: TileSet): number[] {
  const encoded = [hand.length];
  for (const series of hand) encoded.push(seriesIndex(tiles, series));
  return encoded;
}

export function encodeTable({ rules, board, players, turn, passes }: Table): number[] {
  // An array that is pushed to is copied into Wasm memory far faster than one from `concat`.
  const encoded = encodeTiles(rules.tiles).slice();
  encoded.push(Number(rules.contact === 'all'), Number(rules.draw === 'free'));
  encoded.push(...encodeMoves(board, rules.tiles), players, turn, passes);
  return encoded;
}

export function encodePosition(position: Position): number[] {
  const encoded = encodeTable(position);
  for (const pile of [...position.hands, position.reserve])
    encoded.push(...encodeHand(pile, position.rules.tiles));
  return encoded;
}
