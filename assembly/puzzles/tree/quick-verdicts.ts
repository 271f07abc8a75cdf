// For `win`: what a person sees with no search.
import { Fixed } from '../../base/fixed';
import { cellOfSlot, fittingSeries, Slot, UNTOUCHED } from '../../rules/board';
import { fitsAround, seriesIn } from '../../rules/fits';
import { Cell, EAST, SOUTH_EAST, SOUTH_WEST } from '../../rules/grid';
import { heldIn } from '../../rules/hand';
import { isPlacement, Move, slotOfMove } from '../../rules/move';
import { hands } from '../../rules/round';
import { MAX_SERIES, SeriesSet } from '../../rules/tiles';
import { placeAfter } from './places';

/** For each series, those that can lie beside it. */
const seriesAround = changetype<Fixed<u8>>(memory.data(MAX_SERIES));

export function prepareQuickVerdicts(): void {
  for (let series = 0; series < MAX_SERIES; series++) seriesAround[series] = <u8>seriesIn(fitsAround(series));
}

/** A tile changes its own cell and the six round it. */
function reaches(from: Cell, to: Cell): bool {
  const step = abs(to - from);
  return step <= EAST || step == SOUTH_EAST || step == SOUTH_WEST;
}

/** Whether a tile on a slot would be near enough to take away every place that some series have. */
export function mayBlock(slot: Slot, series: SeriesSet): bool {
  for (let place = placeAfter(UNTOUCHED, series); place; place = placeAfter(place, series)) {
    if (!reaches(cellOfSlot[slot], cellOfSlot[place])) return false;
  }
  return true;
}

/** Whether a move may take away the last places of a series that the opponent holds. */
export function mayShutOut(move: Move): bool {
  if (!isPlacement(move)) return false;
  for (let rest = heldIn(hands[1]) & fittingSeries(); rest; rest &= rest - 1) {
    if (mayBlock(slotOfMove(move), rest & -rest)) return true;
  }
  return false;
}

/** Whether seat 0 holds a series that is not among those with a place, and that no tile in either hand can ever give one. */
export function isStranded(placed: SeriesSet): bool {
  const own = heldIn(hands[0]);
  const held = own | heldIn(hands[1]);
  for (let followed: SeriesSet = 0; own & ~placed;) {
    const playable = placed & held & ~followed;
    if (!playable) return true;
    followed |= 1 << ctz(playable);
    placed |= seriesAround[ctz(playable)];
  }
  return false;
}
