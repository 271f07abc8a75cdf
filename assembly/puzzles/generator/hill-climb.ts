// Makes a `bridge` or a `win`. It starts from a random one and changes a tile at a time, keeping each change that
// leaves it no further from having one solution and being at the level.
import { randomBelow } from '../../base/random';
import { nodes, setBudget, solutionCount, Status } from '../budget';
import { only } from '../sets';
import { measureBoard } from '../tree/gaps';
import { isBridge } from '../tree/line';
import { findStep } from '../tree/reasoning';
import { searchAgain, searchTree, startTreeSearch, Task, task } from '../tree/search';
import { coverShape, deal, markLayout, moveLeaf, rewindLayout, setUp, swapDealtTile } from './layout';
import { boardSize, distanceFromLevel, handSize, isHandVaried } from './level';
import { growPath, growShape } from './shape';
import { spend, Work } from './work';

/** Well within the default budget, so that a hint or a proof is always quick. */
const MOST_NODES_TO_START = 1000;
const MOST_NODES_TO_COUNT = 3000;
const MOST_NODES_OF_A_WIN = 10_000;
const MOST_NODES_TO_WEIGH = 60_000;
/** A start with more solutions than this is not worth mending. */
const MOST_SOLUTIONS = 8;
/** A bridge whose hand has more tiles than this beyond what its gaps need nearly always has many solutions. */
const MOST_SLACK = 1;
/** More than any distance from a level. */
const COST_OF_A_SOLUTION = 10_000;
/** After this many changes that gain nothing, it starts afresh. */
const PATIENCE = 20;
const PATIENCE_TO_MEND = 30;
const PATIENCE_FOR_NONE = 10;
/** In `win`, one change in this many is to a hand. Most changes to the board find no room. */
const SWAP_ODDS = 4;
/** The opponent mostly has a tile fewer, so it must be stopped. That makes a single winning move more likely. */
const EVEN_HANDS_ODDS = 6;

let isSearching = false;
/** How far the marked layout is from what is wanted. */
let cost = 0;
let patience = 0;

export function startHillClimb(): void {
  isSearching = false;
  patience = 0;
}

/** Does one slice of work, and returns whether the puzzle is made. */
export function stepHillClimb(): bool {
  if (!isSearching) {
    propose();
    return false;
  }
  const nodesBefore = nodes;
  const status = searchTree();
  spend((nodes - nodesBefore) * (isBridge() ? Work.BridgeNode : Work.WinNode));
  if (status == Status.Paused) return false;

  isSearching = false;
  if (task == Task.Probe && solutionCount) {
    searchAgain(budgetFor(Task.Count));
  } else if (status != Status.Complete) {
    return false;
  } else if (task == Task.Weigh) {
    findStep();
    consider(distanceFromLevel());
  } else if (solutionCount == 1) {
    searchAgain(budgetFor(Task.Weigh));
  } else {
    consider(abs(solutionCount - 1) * COST_OF_A_SOLUTION);
  }
  return !cost;
}

function propose(): void {
  spend(patience ? Work.Change : boardSize * Work.NewTile);
  if (!(patience ? change() : startAfresh())) return;
  // The path of a bridge grew first, so its tiles have the lowest numbers.
  setUp(isBridge() ? only(handSize) - 1 : 0);
  if (!isHandVaried() || (isBridge() && !patience && handSize - measureBoard() > MOST_SLACK)) return;
  startTreeSearch(budgetFor(!isBridge() && cost >= COST_OF_A_SOLUTION ? Task.Probe : Task.Count), handSize);
}

/** A count stops as soon as it has more solutions than the marked layout. */
function budgetFor(next: Task): Task {
  const toCount = !isBridge() ? MOST_NODES_OF_A_WIN : patience ? MOST_NODES_TO_COUNT : MOST_NODES_TO_START;
  setBudget(
    next == Task.Weigh ? MOST_NODES_TO_WEIGH : toCount,
    next == Task.Probe ? 1 : cost / COST_OF_A_SOLUTION + 2,
  );
  isSearching = true;
  return next;
}

function consider(newCost: i32): void {
  if (newCost > cost) return;
  if (newCost < cost || !patience)
    patience = newCost < COST_OF_A_SOLUTION ? PATIENCE : solutionCount ? PATIENCE_TO_MEND : PATIENCE_FOR_NONE;
  cost = newCost;
  markLayout();
}

function startAfresh(): bool {
  cost = (MOST_SOLUTIONS - 1) * COST_OF_A_SOLUTION;
  if (isBridge()) return growPath(handSize) && coverShape();
  if (!growShape() || !coverShape()) return false;
  return deal(0, handSize) && deal(1, randomBelow(EVEN_HANDS_ODDS) ? handSize - 1 : handSize);
}

function change(): bool {
  rewindLayout();
  patience--;
  return isBridge() || randomBelow(SWAP_ODDS) ? moveLeaf() : swapDealtTile(randomBelow(2));
}
