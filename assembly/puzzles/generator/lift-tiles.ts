// Makes a `fill`: lifts the tiles of a finished board one by one, as long as reasoning can put them back.
import { hands } from '../../rules/round';
import { holesFilled, startDeductions } from '../fill/deductions';
import { gradeFill } from '../fill/reasoning';
import { countOf, Members, only } from '../sets';
import { coverShape, everyTile, layFreely, randomMember, setUp } from './layout';
import { boardSize, distanceFromLevel, handSize, isHandVaried, mayBeIrregular, topRank } from './level';
import { growShape } from './shape';
import { spend, Work } from './work';

let lifted: Members = 0;
let untried: Members = 0;

export function startLifting(): void {
  lifted = untried = 0;
}

/** Tries one more tile, or starts a new board. Returns whether the puzzle is made. */
export function liftOneTile(): bool {
  if (countOf(lifted | untried) < handSize || countOf(lifted) == handSize) {
    spend(boardSize * Work.NewTile);
    lifted = 0;
    untried = (growShape() && coverShape()) || (mayBeIrregular && layFreely()) ? everyTile : 0;
    return false;
  }
  const tile = only(randomMember(untried));
  untried ^= tile;
  setUp(lifted | tile);
  startDeductions(hands[0]);
  const isSolved = gradeFill(topRank);
  spend(Work.Change + holesFilled * countOf(lifted | tile) * Work.Deduction);
  if (!isSolved) return false;
  lifted |= tile;
  return countOf(lifted) == handSize && !distanceFromLevel() && isHandVaried();
}
