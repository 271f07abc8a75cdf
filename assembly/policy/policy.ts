// How a skilled seat plays: it rates every placement, and picks one with odds that grow with the rating.
import { Fixed } from '../base/fixed';
import { randomFraction } from '../base/random';
import { FIRST_SLOT, fitsOfSlot, MAX_SLOTS, seriesOfSlot, Slot, slotEnd } from '../rules/board';
import { facesOfSet, firstFace } from '../rules/fits';
import { Hand, heldIn, oneTile } from '../rules/hand';
import { MAX_MOVES } from '../rules/legal';
import { faceOfMove, Move, placement } from '../rules/move';
import { MAX_SERIES, seriesOf, SeriesSet } from '../rules/tiles';
import { beliefRows, keptRows, Outlook, RaceRows, roomRows, SeriesRows } from './features';
import { rate } from './network';
import { Places, placesAround, placesAroundFace, placesOn } from './places';

/** The odds double with every eight points of rating. */
const RATING_SHIFT = 20;
/** Keeps the odds within the range of a float. */
const LOWEST_RATING = -800;

export const options = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
/** The room that each option leaves. */
export const roomOf = changetype<Fixed<SeriesRows>>(memory.data(MAX_MOVES * sizeof<SeriesRows>(), 8));
export const ratingOf = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
export let bestRating = 0;
const runningOdds = changetype<Fixed<f32>>(memory.data(MAX_MOVES * sizeof<f32>(), 4));
const usefulSlots = changetype<Fixed<Slot>>(memory.data(MAX_SLOTS * sizeof<Slot>(), 4));
/** For each series of the hand that was last considered, all of its rows but the room. */
export const rowsAfter = changetype<Fixed<SeriesRows>>(memory.data(MAX_SERIES * sizeof<SeriesRows>(), 8));

/** Lists the placements of some series on a sparse board, in the order of `listMoves`, and returns how many there are. */
export function listOptions(held: SeriesSet): i32 {
  let places: Places = 0;
  let useful = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    places += placesOn(slot);
    usefulSlots[useful] = slot;
    useful += <i32>(((<i32>seriesOfSlot[slot]) & held) != 0);
  }
  let count = 0;
  for (let index = 0; index < useful; index++) {
    const slot = usefulSlots[index];
    const elsewhere = places - inline.always(placesAround(slot));
    for (let fits = fitsOfSlot[slot] & facesOfSet(held); fits; fits &= fits - 1) {
      const face = firstFace(fits);
      options[count] = placement(slot, face);
      roomOf[count++] = inline.always(roomRows(elsewhere, inline.always(placesAroundFace(slot, face))));
    }
  }
  return count;
}

/** Gets ready to rate the placements of a hand. */
export function considerHand(outlook: Outlook, hand: Hand): void {
  const beliefs = beliefRows(outlook, hand);
  for (let held = heldIn(hand); held; held &= held - 1)
    rowsAfter[ctz(held)] = beliefs + keptRows(hand - oneTile(ctz(held)));
}

/** Rates the options just listed, for the hand just considered. */
export function rateOptions(count: i32, race: RaceRows): void {
  let best = i32.MIN_VALUE;
  for (let index = 0; index < count; index++) {
    const rating = inline.always(rate(race, rowsAfter[seriesOf(faceOfMove(options[index]))] + roomOf[index]));
    ratingOf[index] = rating;
    best = max(best, rating);
  }
  bestRating = best;
}

/** The odds of a move that is rated this much above another. Adding to a float's bits nearly multiplies it. */
export function oddsOf(difference: i32): f32 {
  const bounded = max(LOWEST_RATING, min(difference, -LOWEST_RATING));
  return reinterpret<f32>(reinterpret<i32>(<f32>1) + (bounded << RATING_SHIFT));
}

/** The index of one of the options just rated. */
export function pickOption(count: i32): i32 {
  let total: f32 = 0;
  for (let index = 0; index < count; index++)
    runningOdds[index] = total += oddsOf(ratingOf[index] - bestRating);
  const pick = randomFraction() * total;
  let picked = 0;
  for (let index = 0; index < count - 1; index++) picked += <i32>(runningOdds[index] <= pick);
  return picked;
}
