// How likely a seat's turns were, given the hand that it may now hold and the styles that it may have.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { randomFraction } from '../base/random';
import { Style, STYLES } from '../playout/styles';
import { heldIn, Hand, oneTile, randomTile, sizeOf } from '../rules/hand';
import { DRAW, isPlacement } from '../rules/move';
import { MAX_PLAYERS, Seat } from '../rules/round';
import { seriesOf } from '../rules/tiles';
import { clueCount, clueOf } from './evidence';
import { oddsByStyle } from './style-odds';

/** For each seat, the odds of each style before it has played. */
const priors = changetype<Fixed<f64>>(memory.data(MAX_PLAYERS * STYLES * sizeof<f64>(), 8));
/** The share of each style in the latest `likelihood`. */
const shares = changetype<Fixed<f64>>(memory.data(STYLES * sizeof<f64>(), 8));

export function readPriors(seat: Seat): void {
  for (let style = 0; style < STYLES; style++) priors[seat * STYLES + style] = read();
}

/**
 * Goes back through the seat's turns, and guesses which tile each draw brought. The answer is right on
 * average, which is all that the sampler needs.
 */
export function likelihood(seat: Seat, hand: Hand): f64 {
  let drawChance: f64 = 1;
  for (let style = 0; style < STYLES; style++) shares[style] = priors[seat * STYLES + style];
  for (let index = clueCount[seat] - 1; index >= 0; index--) {
    const clue = clueOf(seat, index);
    if (isPlacement(clue.action)) {
      hand += oneTile(seriesOf(clue.action));
      const odds = oddsByStyle(clue, hand, priors[seat * STYLES + Style.Skilled] > 0);
      for (let style = 0; style < STYLES; style++) shares[style] *= odds[style];
      continue;
    }
    if (clue.action == DRAW) {
      // A tile that would have fitted must be the one that was drawn.
      const wouldFit = heldIn(hand) & clue.missing;
      if (wouldFit) drawChance /= sizeOf(hand);
      hand -= oneTile(wouldFit ? ctz(wouldFit) : randomTile(hand));
    }
    if (heldIn(hand) & clue.missing) return 0;
  }
  return drawChance * sumOfShares();
}

function sumOfShares(): f64 {
  let sum: f64 = 0;
  for (let style = 0; style < STYLES; style++) sum += shares[style];
  return sum;
}

/** A style for the seat, each as likely as its turns make it. */
export function sampleStyle(seat: Seat, hand: Hand): Style {
  likelihood(seat, hand);
  let pick = randomFraction() * sumOfShares();
  let style = 0;
  while (style < STYLES - 1 && (pick -= shares[style]) >= 0) style++;
  return style;
}
