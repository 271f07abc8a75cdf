// The face-down tiles. They are shuffled only as they are drawn, because most rounds draw very few.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { randomBelow } from '../base/random';
import { copiesIn, Hand } from './hand';
import { MAX_TILES, Series, seriesCount } from './tiles';

const pile = changetype<Fixed<u8>>(memory.data(MAX_TILES));
let pileSize = 0;
/** How many tiles at the top of the pile have their final place. */
let settled = 0;
let drawn = 0;
/** Tiles of the pile past this one are out of play. */
let reserveEnd = 0;

export function reserveSize(): i32 {
  return reserveEnd - drawn;
}

/** Makes a pile of these tiles. Call `shuffleReserve` next. */
export function stackReserve(tiles: Hand): void {
  pileSize = 0;
  for (let series = 0; series < seriesCount; series++) {
    for (let left = copiesIn(tiles, series); left > 0; left--) pile[pileSize++] = <u8>series;
  }
}

/** Puts back all that was drawn. The next `size` draws are tiles of the pile, at random. */
export function shuffleReserve(size: i32): void {
  settled = 0;
  drawn = 0;
  reserveEnd = size;
}

/** Reads a reserve whose order is known. */
export function readReserve(): void {
  pileSize = reserveEnd = settled = read();
  drawn = 0;
  for (let index = 0; index < pileSize; index++) pile[index] = <u8>read();
}

export function drawTile(): Series {
  if (drawn == settled) {
    const chosen = drawn + randomBelow(pileSize - drawn);
    const series = pile[chosen];
    pile[chosen] = pile[drawn];
    pile[settled++] = series;
  }
  return pile[drawn++];
}

/** Puts the latest draws back until the reserve has this size. They will come again in the same order. */
export function refillReserve(size: i32): void {
  drawn = reserveEnd - size;
}
