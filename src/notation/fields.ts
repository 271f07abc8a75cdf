// The fields that several kinds of link share: cells, moves and tile sets.
import { COLOURS, FIRST_TILES, sameTiles } from '../tiles.js';
import type { Cell, Move, TileSet } from '../types.js';

/** Makes each coordinate fit two hexadecimal digits. */
const COORDINATE_OFFSET = 128;

/** Four characters a cell. */
export function packCell({ q, r }: Cell): string {
  return [q, r].map((value) => (value + COORDINATE_OFFSET).toString(16).padStart(2, '0')).join('');
}

/** Returns notation, for its own reader to check. */
export function unpackCell(packed: string): string {
  return [packed.slice(0, 2), packed.slice(2)]
    .map((digits) => Number(`0x${digits}`) - COORDINATE_OFFSET)
    .join();
}

/** Six characters a placement, and `-d` or `-p` for a draw or a pass. */
export function packMoves(moves: readonly Move[]): string {
  return moves
    .map((move) =>
      move.kind === 'place' ? move.series + move.rotation + packCell(move) : `-${move.kind[0]}`,
    )
    .join('');
}

/** Returns notation, for its own reader to check. */
export function unpackMoves(packed: string): string {
  return packed
    .replace(/-[dp]|.{1,6}/g, (item) =>
      item === '-d'
        ? 'draw '
        : item === '-p'
          ? 'pass '
          : `${item[0]}r${item[1]}@${unpackCell(item.slice(2))} `,
    )
    .trim();
}

/** The `TILES` field of a record or a puzzle. It is empty for the first release's set, whatever the default is. */
export function packTiles(tiles: TileSet): string {
  return sameTiles(tiles, FIRST_TILES) ? '' : packSeries(tiles);
}

export function unpackTiles(packed: string): unknown {
  return packed ? unpackSeries(packed) : FIRST_TILES;
}

/** Five parts a series, all joined by hyphens. */
export function packSeries(tiles: TileSet): string {
  return tiles
    .flatMap(({ series, copies, penalty, colours = [], pips = [] }) => [
      series,
      copies,
      penalty,
      colours.map((colour) => COLOURS.indexOf(colour)).join(''),
      pips.join(''),
    ])
    .join('-');
}

/** Returns data for `resolveTiles` to check. */
export function unpackSeries(packed: string): unknown {
  return (packed.match(/[^-]+(-[^-]*){0,4}/g) ?? []).map((item) => {
    const [series, copies, penalty, colours, pips] = item.split('-');
    return {
      series,
      copies: Number(copies),
      penalty: Number(penalty),
      colours: colours ? [...colours].map((digit) => COLOURS[Number(digit)]) : undefined,
      pips: pips ? [...pips].map(Number) : undefined,
    };
  });
}
