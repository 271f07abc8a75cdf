// How a skilled seat plays: it rates every placement, and picks one with odds that grow with the rating.
import { Fixed } from '../base/fixed';
import { randomFraction } from '../base/random';
import { FIRST_SLOT, fitsOfSlot, MAX_SLOTS, seriesOfSlot, Slot, slotEnd } from '../rules/board';
import { facesOfSet, firstFace } from '../rules/fits';
import { heldIn } from '../rules/hand';
import { MAX_MOVES } from '../rules/legal';
import { Move, placement } from '../rules/move';
import { hands, Seat } from '../rules/round';
import { seriesOf } from '../rules/tiles';
import { considerSeries, considerTurn, rate } from './features';
import { Places, placesAround, placesAroundFace, placesOn } from './places';

/** The odds double with every eight points of rating. */
const RATING_SHIFT = 20;
/** Keeps the odds, and their sum, within the range of a float. */
const MOST_RATING = 400;

export const options = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
export const oddsOf = changetype<Fixed<f32>>(memory.data(MAX_MOVES * sizeof<f32>(), 4));
export let totalOdds: f32 = 0;
const usefulSlots = changetype<Fixed<Slot>>(memory.data(MAX_SLOTS * sizeof<Slot>(), 4));

/** Lists the seat's placements on a sparse board in `options`, with their odds, and returns how many there are. */
export function listOptions(seat: Seat): i32 {
  const held = heldIn(hands[seat]);
  let places: Places = 0;
  let useful = 0;
  let playable = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    const here = (<i32>seriesOfSlot[slot]) & held;
    places += placesOn(slot);
    playable |= here;
    usefulSlots[useful] = slot;
    useful += <i32>(here != 0);
  }
  if (!useful) return 0;
  considerTurn(seat);
  for (; playable; playable &= playable - 1) considerSeries(ctz(playable));

  let count = 0;
  let total: f32 = 0;
  for (let index = 0; index < useful; index++) {
    const slot = usefulSlots[index];
    const elsewhere = places - inline.always(placesAround(slot));
    for (let fits = fitsOfSlot[slot] & facesOfSet(held); fits; fits &= fits - 1) {
      const face = firstFace(fits);
      const odds = oddsOfRating(
        inline.always(rate(seriesOf(face), elsewhere + inline.always(placesAroundFace(slot, face)))),
      );
      total += odds;
      options[count] = placement(slot, face);
      oddsOf[count++] = odds;
    }
  }
  totalOdds = total;
  return count;
}

/** Adding to the bits of a float multiplies it by nearly a power of two, at the cost of one addition. */
function oddsOfRating(rating: i32): f32 {
  return reinterpret<f32>(
    reinterpret<i32>(<f32>1) + (max(-MOST_RATING, min(MOST_RATING, rating)) << RATING_SHIFT),
  );
}

/** The index of one of the options just listed. */
export function pickOption(count: i32): i32 {
  let left = randomFraction() * totalOdds;
  let picked = 0;
  for (let index = 0; index < count - 1; index++) {
    left -= oddsOf[index];
    picked += <i32>(left >= 0);
  }
  return picked;
}
