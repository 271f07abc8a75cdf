// How likely a seat's turns were, given the hand that it may now hold and the styles that it may have.
import { byteAt, sumOfBytes } from '../base/bytes';
import { randomFraction } from '../base/random';
import { Style } from '../playout/playout';
import { openSeries } from '../policy/places';
import { Hand, heldIn, oneTile, onlySeries, randomTile, sizeOf } from '../rules/hand';
import { DRAW, isPlacement } from '../rules/move';
import { Seat } from '../rules/round';
import { jokers, Series, seriesOf } from '../rules/tiles';
import { clueCount, clueOf, skillOdds } from './evidence';

/** The chance of each style before a seat has played. */
const CARELESS_PRIOR = 0.3;
const THRIFTY_PRIOR = 0.3;
const SKILLED_PRIOR = 0.4;
/** How ready each style is to lay a joker, beside a standard tile. A careless seat is just as ready. */
const THRIFTY_JOKER_ODDS = 0.02;
const SKILLED_JOKER_ODDS = 0.2;

/** The share of each style in the latest `likelihood`. */
let careless: f64 = 0;
let thrifty: f64 = 0;
let skilled: f64 = 0;

/**
 * Goes back through the seat's turns, and guesses which tile each draw brought. The answer is right on
 * average, which is all that the sampler needs.
 */
export function likelihood(seat: Seat, hand: Hand): f64 {
  let drawChance: f64 = 1;
  careless = CARELESS_PRIOR;
  thrifty = THRIFTY_PRIOR;
  skilled = SKILLED_PRIOR * skillOdds[seat];
  for (let index = clueCount[seat] - 1; index >= 0; index--) {
    const clue = clueOf(seat, index);
    if (isPlacement(clue.action)) {
      const series = seriesOf(clue.action);
      hand += oneTile(series);
      const playable = heldIn(hand) & openSeries(clue.places);
      // A wrong contact on a real table says nothing about the hand.
      if (!(playable & (1 << series))) continue;
      const places = onlySeries(clue.places, playable);
      careless *= chanceOfLaying(series, places, 1);
      thrifty *= chanceOfLaying(series, places, THRIFTY_JOKER_ODDS);
      skilled *= chanceOfLaying(series, onlySeries(hand, playable), SKILLED_JOKER_ODDS);
      continue;
    }
    if (clue.action == DRAW) {
      // A tile that would have fitted must be the one that was drawn.
      const telltale = heldIn(hand) & clue.lacked;
      if (telltale) drawChance /= sizeOf(hand);
      hand -= oneTile(telltale ? ctz(telltale) : randomTile(hand));
    }
    if (heldIn(hand) & clue.lacked) return 0;
  }
  return drawChance * (careless + thrifty + skilled);
}

/** Each playable series has a byte of odds: its places for a seat that takes any, its copies for a skilled one. */
function chanceOfLaying(series: Series, odds: u64, jokerOdds: f64): f64 {
  const ofJokers = onlySeries(odds, jokers);
  const total = <f64>sumOfBytes(odds - ofJokers) + jokerOdds * sumOfBytes(ofJokers);
  const own = <f64>byteAt(odds, series) * ((jokers >> series) & 1 ? jokerOdds : 1);
  return own / max(own, total);
}

/** A style for the seat, each as likely as its turns make it. */
export function sampleStyle(seat: Seat, hand: Hand): Style {
  likelihood(seat, hand);
  const pick = randomFraction() * (careless + thrifty + skilled);
  return pick < careless ? Style.Careless : pick < careless + thrifty ? Style.Thrifty : Style.Skilled;
}
