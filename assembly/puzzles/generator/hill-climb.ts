// Makes a `bridge` or a `win`. It starts from a random one and changes a tile at a time, keeping each change that
// leaves it no further from having one solution and being at the level.
import { randomBelow } from '../../base/random';
import { nodes, setBudget, solutionCount, Status } from '../budget';
import { only } from '../sets';
import { isBridge } from '../tree/line';
import { findStep } from '../tree/reasoning';
import { searchTree, startTreeSearch, Task } from '../tree/search';
import { coverShape, deal, markLayout, moveLeaf, rewindLayout, setUp, swapDealtTile } from './layout';
import { boardSize, distanceFromLevel, handSize, isHandVaried } from './level';
import { growPath, growShape } from './shape';
import { spend, Work } from './work';

/** Well within the default budget, so that a hint or a proof is always quick. */
const MOST_NODES_TO_START = 1000;
const MOST_NODES_TO_COUNT = 3000;
const MOST_NODES_TO_WEIGH = 60_000;
/** A start with more solutions than this is not worth mending. */
const MOST_SOLUTIONS = 8;
/** More than any distance from a level. */
const COST_OF_A_SOLUTION = 10_000;
/** After this many changes that gain nothing, it starts afresh. */
const PATIENCE = 200;
/** In `win`, one change in this many is to a hand. Most changes to the board find no room. */
const SWAP_ODDS = 4;
/** The opponent mostly has a tile fewer, so it must be stopped. That makes a single winning move more likely. */
const EVEN_HANDS_ODDS = 6;

const enum Stage {
  Proposing,
  Counting,
  Weighing,
}

let stage = Stage.Proposing;
/** How far the marked layout is from what is wanted. */
let cost = 0;
let patience = 0;

export function startHillClimb(): void {
  stage = Stage.Proposing;
  patience = 0;
}

/** Does one slice of work, and returns whether the puzzle is made. */
export function stepHillClimb(): bool {
  if (stage == Stage.Proposing) {
    propose();
    return false;
  }
  const nodesBefore = nodes;
  const status = searchTree();
  spend((nodes - nodesBefore) * (isBridge() ? Work.BridgeNode : Work.WinNode));
  if (status == Status.Paused) return false;

  const finished = stage;
  stage = Stage.Proposing;
  if (status != Status.Complete) return false;
  if (finished == Stage.Weighing) {
    findStep();
    consider(distanceFromLevel());
  } else if (solutionCount == 1) {
    begin(Stage.Weighing, Task.Weigh, MOST_NODES_TO_WEIGH);
  } else {
    consider(abs(solutionCount - 1) * COST_OF_A_SOLUTION);
  }
  return !cost;
}

function propose(): void {
  const mostNodes = patience ? MOST_NODES_TO_COUNT : MOST_NODES_TO_START;
  spend(patience ? Work.Change : boardSize * Work.NewTile);
  if (!(patience ? change() : startAfresh())) return;
  // The path of a bridge grew first, so its tiles have the lowest numbers.
  setUp(isBridge() ? only(handSize) - 1 : 0);
  if (isHandVaried()) begin(Stage.Counting, Task.Count, mostNodes);
}

/** The search stops as soon as it has more solutions than the marked layout. */
function begin(next: Stage, task: Task, mostNodes: i32): void {
  stage = next;
  setBudget(mostNodes, cost / COST_OF_A_SOLUTION + 2);
  startTreeSearch(task, handSize);
}

function consider(newCost: i32): void {
  if (newCost > cost) return;
  if (newCost < cost || !patience) patience = PATIENCE;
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
