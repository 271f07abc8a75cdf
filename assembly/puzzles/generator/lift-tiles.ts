// Makes a `fill`: lifts the tiles of a finished board one by one, as long as reasoning can put them back.
import { hands } from '../../rules/round';
import { startDeductions } from '../fill/deductions';
import { gradeFill } from '../fill/reasoning';
import { countOf, Members, only } from '../sets';
import { coverShape, everyTile, randomMember, setUp } from './layout';
import { distanceFromLevel, handSize, isHandVaried, topRank } from './level';
import { growShape } from './shape';

let lifted: Members = 0;
let untried: Members = 0;

export function startLifting(): void {
  lifted = untried = 0;
}

/** Tries one more tile, or starts a new board. Returns whether the puzzle is made. */
export function liftOneTile(): bool {
  if (countOf(lifted | untried) < handSize || countOf(lifted) == handSize) {
    lifted = 0;
    untried = growShape() && coverShape() ? everyTile : 0;
    return false;
  }
  const tile = only(randomMember(untried));
  untried ^= tile;
  setUp(lifted | tile);
  startDeductions(hands[0]);
  if (!gradeFill(topRank)) return false;
  lifted |= tile;
  return countOf(lifted) == handSize && !distanceFromLevel() && isHandVaried();
}
