// What the facade asks of a puzzle: see src/puzzles/plans.ts.
import { read } from '../../base/exchange';
import { heldIn } from '../../rules/hand';
import { hands } from '../../rules/round';
import { effort, rank } from '../grade';

const EFFORT_OF_A_RANK = 8;

/** The size of the hand, and of the finished board. */
export let handSize = 0;
export let boardSize = 0;
/** The most tiles across, and the most rows. */
export let span = 0;
/** How many tiles in a hundred are jokers, where there is a choice. */
export let jokerShare = 0;
/** Whether a board may do without symmetry and rings, when the box cannot cover a shape. */
export let mayBeIrregular = false;
export let topRank = 0;
let leastSeries = 0;
let leastRank = 0;
let leastEffort = 0;
let mostEffort = 0;

export function readLevel(): void {
  handSize = read();
  boardSize = read();
  span = read();
  jokerShare = read();
  leastSeries = read();
  leastRank = read();
  topRank = read();
  leastEffort = read();
  mostEffort = read();
  mayBeIrregular = read() != 0;
}

/** A hand of few series leaves little to choose, and looks dull. */
export function isHandVaried(): bool {
  return popcnt(heldIn(hands[0])) >= leastSeries;
}

export function isTooMuchEffort(): bool {
  return effort > mostEffort;
}

/** How far the last grade is from the level, in units of effort. At the level, it is 0. */
export function distanceFromLevel(): i32 {
  return EFFORT_OF_A_RANK * outside(rank, leastRank, topRank) + outside(effort, leastEffort, mostEffort);
}

function outside(value: i32, least: i32, most: i32): i32 {
  return max(max(least - value, value - most), 0);
}
