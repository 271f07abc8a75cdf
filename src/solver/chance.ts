// Turns a move's share of won playouts into a chance that comes true. In a playout, skilled seats follow the policy
// alone. In the real round they search, so each choice that they have left is worth a little more to them.
// The constants were fitted with `npm run bench:solver -- chances`.
import type { Candidate, Style } from '../types.js';
import type { SolverQuery } from './query.js';
import { averageOf, marginOf, type Tally } from './tally.js';

/** What one later choice adds to the logarithm of the seat's odds, and what one of a skilled opponent takes from it. */
const OWN_CHOICE = 0.07;
const OTHER_CHOICE = 0.12;
/** Each later choice also makes the result a little less certain than the playouts say. */
const DOUBT_A_CHOICE = 0.01;
const MOST_CHOICES = 6;
/** How likely a seat of each style is to search. */
const SEARCHES: Record<Style, number> = { casual: 0, unknown: 0.4, skilled: 1 };

export function chanceOf(
  { knowledge, opponents }: SolverQuery,
  tally: Tally,
): Pick<Candidate, 'winRate' | 'margin'> {
  const { seat, turn, handSizes, players, rules } = knowledge;
  // A last tile is no choice. Nor is there much to choose where no tile closes a cell.
  const choicesOf = (tiles: number): number =>
    rules.contact === 'all' ? Math.max(0, Math.min(tiles - 1, MOST_CHOICES)) : 0;
  const own = choicesOf(handSizes[seat]! - Number(turn === seat));
  const others = handSizes.reduce(
    (sum, tiles, other) => (other === seat ? sum : sum + SEARCHES[opponents[other]!] * choicesOf(tiles)),
    0,
  );
  const edge = Math.exp(OWN_CHOICE * own - (OTHER_CHOICE * others) / (players - 1));
  const sharpness = 1 - DOUBT_A_CHOICE * own;
  const corrected = (rate: number): number => {
    const wins = edge * rate ** sharpness;
    return wins / (wins + (1 - rate) ** sharpness);
  };

  const rate = averageOf(tally);
  const winRate = corrected(rate);
  const high = corrected(Math.min(1, rate + marginOf(tally)));
  const low = corrected(Math.max(0, rate - marginOf(tally)));
  return { winRate, margin: Math.max(high - winRate, winRate - low) };
}
