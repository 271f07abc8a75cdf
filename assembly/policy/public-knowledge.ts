// What everyone at the table can remember during a playout. The policy sees this and its own hand, no more.
import { byteAt, Bytes, unitAt } from '../base/bytes';
import { EMPTY, faceOfSlot, FIRST_SLOT, seriesOfSlot, slotEnd } from '../rules/board';
import { Hand, oneTile, wholeBox } from '../rules/hand';
import { faceOfMove, isPlacement, Move } from '../rules/move';
import { Seat } from '../rules/round';
import { seriesOf, SeriesSet } from '../rules/tiles';

/** The tiles that are not on the board. */
export let offBoard: Hand = 0;
/** A byte for each seat: the series that fitted when it last drew or passed. */
export let lacks: Bytes = 0;

export function setPublicKnowledge(tiles: Hand, lacked: Bytes): void {
  offBoard = tiles;
  lacks = lacked;
}

export function tilesOffBoard(): Hand {
  let tiles = wholeBox();
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    if (faceOfSlot[slot] != EMPTY) tiles -= oneTile(seriesOf(faceOfSlot[slot]));
  }
  return tiles;
}

export function fittingSeries(): SeriesSet {
  let fitting = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) fitting |= seriesOfSlot[slot];
  return fitting;
}

/** Call this before the move is made. */
export function remember(seat: Seat, move: Move): void {
  if (isPlacement(move)) offBoard -= oneTile(seriesOf(faceOfMove(move)));
  else lacks += unitAt(seat) * <u64>(fittingSeries() - byteAt(lacks, seat));
}
