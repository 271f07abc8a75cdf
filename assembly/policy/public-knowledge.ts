// What everyone at the table can remember during a playout. The policy sees this and its own hand, no more.
import { Bytes } from '../base/bytes';
import { EMPTY, faceOfSlot, FIRST_SLOT, slotEnd } from '../rules/board';
import { Hand, oneTile, wholeBox } from '../rules/hand';
import { faceOfMove, isPlacement, Move } from '../rules/move';
import { Seat } from '../rules/round';
import { jokers, seriesOf, SeriesSet, standards } from '../rules/tiles';

/** The tiles that are not on the board. */
export let offBoard: Hand = 0;
/** A byte for each seat: the series that it passed over, by drawing or by laying a joker where they fitted. */
export let lacks: Bytes = 0;
/** A byte for each seat: the series that it has laid. */
export let shown: Bytes = 0;

export function setPublicKnowledge(tiles: Hand, lacked: Bytes, laid: Bytes): void {
  offBoard = tiles;
  lacks = lacked;
  shown = laid;
}

export function tilesOffBoard(): Hand {
  let tiles = wholeBox();
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    if (faceOfSlot[slot] != EMPTY) tiles -= oneTile(seriesOf(faceOfSlot[slot]));
  }
  return tiles;
}

/** @param fitting The series that fitted before the move. */
export function remember(seat: Seat, move: Move, fitting: SeriesSet): void {
  let passedOver = fitting;
  if (isPlacement(move)) {
    const series = seriesOf(faceOfMove(move));
    offBoard -= oneTile(series);
    shown |= (<Bytes>1) << (seat * 8 + series);
    passedOver = select(fitting & standards, 0, (jokers >> series) & 1);
  }
  lacks |= (<Bytes>passedOver) << (seat * 8);
}
