// Describes the position that a move would leave, as rows of the network's table: one for each series, and
// a few for the race, which is how many tiles the seats have left. It uses only what the seat can see.
import { byteAt, Bytes, bytesFrom, EACH_BYTE, unitsOf } from '../base/bytes';
import { Hand, sizeOf } from '../rules/hand';
import { hands, players, Seat, seatAfter } from '../rules/round';
import { jokers, SeriesSet } from '../rules/tiles';
import { Places } from './places';
import { lacks, offBoard, shown } from './public-knowledge';

/**
 * A byte for each series, which is the number of its row. The row depends on whether the series is a joker, the copies
 * that are kept, the belief that the next seat holds it, and the room that it has.
 */
export type SeriesRows = Bytes;
export const ROOMS = 8;
export const BELIEFS = 4;
export const COPIES = 4;
export const SERIES_ROWS = 2 * COPIES * BELIEFS * ROOMS;

/** A byte for each fact about the race, which is the number of its row. */
export type RaceRows = u32;
export const RACE_FACTS = 4;
// Where the rows of each fact start.
const OWN_TILES = 0;
const NEXT_TILES = OWN_TILES + 7;
const LEAD = NEXT_TILES + 8;
const SEATS_AND_SKILL = LEAD + 6;
export const RACE_ROWS = SEATS_AND_SKILL + 6;

/** With this many copies unseen, a series is common. */
const COMMON = 5;

/** What a seat sees of the others when it is to play. */
@unmanaged
export class Outlook {
  offBoard: Hand = 0;
  /** The series that the next seat did not lay when they fitted, and those that it has laid. */
  lacked: SeriesSet = 0;
  shown: SeriesSet = 0;
  race: RaceRows = 0;
}

/** @param nextIsSkilled Whether the next seat will close cells on purpose. */
export function fillOutlook(outlook: Outlook, seat: Seat, nextIsSkilled: bool): void {
  const next = seatAfter(seat);
  const size = sizeOf(hands[seat]);
  const nextSize = sizeOf(hands[next]);
  let fewest = nextSize;
  for (let other = seatAfter(next); other != seat; other = seatAfter(other))
    fewest = min(fewest, sizeOf(hands[other]));

  outlook.offBoard = offBoard;
  outlook.lacked = byteAt(lacks, next);
  outlook.shown = byteAt(shown, next);
  outlook.race =
    (OWN_TILES + between(0, size - 2, 6)) |
    ((NEXT_TILES + between(0, nextSize - 1, 7)) << 8) |
    ((LEAD + between(0, size - fewest + 2, 5)) << 16) |
    ((SEATS_AND_SKILL + min(2, players - 2) * 2 + <i32>nextIsSkilled) << 24);
}

function between(least: i32, value: i32, most: i32): i32 {
  return max(least, min(value, most));
}

/** The part of the rows that no move changes: which series are jokers, and whether the next seat may hold each. */
export function beliefRows(outlook: Outlook, hand: Hand): SeriesRows {
  const unseen = outlook.offBoard - hand;
  const possible = (bytesFrom(unseen, 1) & ~unitsOf(outlook.lacked)) * 0xff;
  const unshown = unitsOf(outlook.shown ^ 0xff);
  // The belief is 0 if the next seat has none, and 1 if it has laid one. Else it is 2 if few are unseen, or 3 if many.
  const belief = (EACH_BYTE + unshown + (unshown & bytesFrom(unseen, COMMON))) & possible;
  return (unitsOf(jokers) * COPIES * BELIEFS + belief) * ROOMS;
}

export function keptRows(kept: Hand): SeriesRows {
  return (bytesFrom(kept, 1) + bytesFrom(kept, 2) + bytesFrom(kept, 3)) * (BELIEFS * ROOMS);
}

/**
 * How much room each series has. Cells around the new tile count apart, because one reply can close them all.
 * 0 to 4: that many cells elsewhere, and none around. 5, 6: one or more around, and none elsewhere. 7: both.
 */
export function roomRows(elsewhere: Places, around: Places): SeriesRows {
  const someElsewhere = bytesFrom(elsewhere, 1);
  const far = someElsewhere + bytesFrom(elsewhere, 2) + bytesFrom(elsewhere, 3) + bytesFrom(elsewhere, 4);
  const near = EACH_BYTE * 5 + (bytesFrom(around, 2) | someElsewhere) + someElsewhere;
  const isNear = bytesFrom(around, 1) * 0xff;
  return (far & ~isNear) | (near & isNear);
}
