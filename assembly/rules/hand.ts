import {
  byteAt,
  Bytes,
  bytesAtMost,
  EACH_BYTE,
  nonZeroBytes,
  sumOfBytes,
  unitAt,
  unitsOf,
} from '../base/bytes';
import { read, write } from '../base/exchange';
import { randomBelow } from '../base/random';
import { copiesOf, penaltyOf, Series, seriesCount, SeriesSet } from './tiles';

/** Some tiles in no order: a byte for each series, which counts its copies. */
export type Hand = Bytes;

/** A hand of one tile. Hands add and subtract as numbers. */
export function oneTile(series: Series): Hand {
  return unitAt(series);
}

export function copiesIn(hand: Hand, series: Series): i32 {
  return byteAt(hand, series);
}

export function sizeOf(hand: Hand): i32 {
  return sumOfBytes(hand);
}

export function heldIn(hand: Hand): SeriesSet {
  return nonZeroBytes(hand);
}

/** The series of tile number `n`, counting in the order of the tile set. */
export function nthTile(hand: Hand, n: i32): Series {
  return bytesAtMost(hand * EACH_BYTE, n);
}

export function randomTile(hand: Hand): Series {
  return nthTile(hand, randomBelow(sizeOf(hand)));
}

/** The tiles of a hand that belong to some series. */
export function onlySeries(hand: Hand, set: SeriesSet): Hand {
  return hand & (unitsOf(set) * 0xff);
}

export function scoreOf(hand: Hand): i32 {
  let score = 0;
  for (let series = 0; series < seriesCount; series++) score += copiesIn(hand, series) * penaltyOf[series];
  return score;
}

/** Every tile of the tile set. */
export function wholeBox(): Hand {
  let box: Hand = 0;
  for (let series = 0; series < seriesCount; series++) box += oneTile(series) * <u64>copiesOf[series];
  return box;
}

/** The facade sends a hand as its size, followed by the series of each tile. */
export function readHand(): Hand {
  let hand: Hand = 0;
  for (let left = read(); left > 0; left--) hand += oneTile(read());
  return hand;
}

export function writeHand(hand: Hand): void {
  write(sizeOf(hand));
  for (let series = 0; series < seriesCount; series++) {
    for (let left = copiesIn(hand, series); left > 0; left--) write(series);
  }
}
