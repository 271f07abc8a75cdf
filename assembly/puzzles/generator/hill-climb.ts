// Makes a `bridge` or a `win`. It starts from a random one and changes a tile at a time, keeping each change that
// leaves it no further from having one solution and being at the level.
import { randomBelow } from '../../base/random';
import { heldIn } from '../../rules/hand';
import { hands } from '../../rules/round';
import { nodes, setBudget, solutionCount, Status } from '../budget';
import { only } from '../sets';
import { measureBoard } from '../tree/gaps';
import { isBridge } from '../tree/line';
import { countPlacements } from '../tree/places';
import { findStep } from '../tree/reasoning';
import { searchAgain, searchTree, startTreeSearch, Task, task, weighedCount } from '../tree/search';
import { coverShape, deal, markLayout, moveLeaf, rewindLayout, setUp, swapDealtTile } from './layout';
import { boardSize, distanceFromLevel, handSize, isHandVaried, isTooMuchEffort } from './level';
import { growPath, growShape } from './shape';
import { spend, Work } from './work';

/** Well within the default budget, so that a hint or a proof is always quick. */
const MOST_NODES_TO_COUNT = 3000;
const MOST_NODES_TO_COUNT_A_LONG_WIN = 10_000;
const MOST_NODES_TO_WEIGH = 60_000;
/** By the tiles in hand. A short `win` is counted so quickly that a probe saves nothing. */
const SHORT_WIN = 2;
const LONG_WIN = 5;
/** A start with more solutions than this is not worth mending. */
const MOST_SOLUTIONS = 8;
/** A bridge with more tiles than this beyond what its gaps need nearly always has many solutions. */
const MOST_SLACK = 1;
/** More than any distance from a level. */
const COST_OF_A_SOLUTION = 10_000;
/** After this many changes that gain nothing, it starts afresh. */
const PATIENCE_FOR_A_BRIDGE = 200;
const PATIENCE_FOR_A_WIN = 60;
/** With no solution, nothing tells a good change from a bad one, and a fresh start does better. */
const PATIENCE_FOR_NO_SOLUTION = 10;
/** Grown shapes are regular, so they repeat. To vary them, a `win` gets up to this many changes before its first search. */
const MOST_FREE_CHANGES = 60;
/** In `win`, one change in this many is to a hand. Most changes to the board find no room. */
const SWAP_ODDS = 4;
/** The opponent mostly has a tile fewer, so it must be stopped. That makes a single winning move more likely. */
const EVEN_HANDS_ODDS = 6;

let isSearching = false;
/** How far the marked layout is from what is wanted. */
let cost = 0;
let patience = 0;
/** A `win` that takes too much effort is only changed into one with fewer first moves. */
let mostMoves = 0;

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
    goOnTo(Task.Count);
  } else if (status != Status.Complete) {
    return false;
  } else if (task == Task.Weigh) {
    findStep();
    consider(distanceFromLevel());
  } else if (solutionCount == 1) {
    goOnTo(Task.Weigh);
  } else {
    consider(abs(solutionCount - 1) * COST_OF_A_SOLUTION);
  }
  return !cost;
}

function propose(): void {
  const isStart = !patience;
  spend(isStart ? boardSize * Work.NewTile : Work.Change);
  if (!(isStart ? startAfresh() : change())) return;
  // The path of a bridge grew first, so its tiles have the lowest numbers.
  setUp(isBridge() ? only(handSize) - 1 : 0);
  if (!isHandVaried() || !isPromising(isStart)) return;
  const isProbed = !isBridge() && handSize > SHORT_WIN && cost >= COST_OF_A_SOLUTION;
  const first = isProbed ? Task.Probe : Task.Count;
  allow(first);
  startTreeSearch(first, handSize);
}

/** Whether the puzzle that is set up is worth a search. */
function isPromising(isStart: bool): bool {
  if (isBridge()) return !isStart || handSize - measureBoard() <= MOST_SLACK;
  return isStart || countPlacements(heldIn(hands[0])) <= mostMoves;
}

function goOnTo(next: Task): void {
  allow(next);
  searchAgain(next);
}

/** A probe stops at its first solution, and a count as soon as it has more than the marked layout. */
function allow(next: Task): void {
  const toCount = !isBridge() && handSize >= LONG_WIN ? MOST_NODES_TO_COUNT_A_LONG_WIN : MOST_NODES_TO_COUNT;
  const mostSolutions = next == Task.Probe ? 1 : cost / COST_OF_A_SOLUTION + 2;
  setBudget(next == Task.Weigh ? MOST_NODES_TO_WEIGH : toCount, mostSolutions);
  isSearching = true;
}

function consider(newCost: i32): void {
  if (newCost > cost) return;
  const isUnique = task == Task.Weigh;
  if (newCost < cost || !patience) {
    if (isBridge()) patience = PATIENCE_FOR_A_BRIDGE;
    else patience = isUnique || solutionCount ? PATIENCE_FOR_A_WIN : PATIENCE_FOR_NO_SOLUTION;
  }
  mostMoves = isUnique && isTooMuchEffort() ? weighedCount - 1 : i32.MAX_VALUE;
  cost = newCost;
  markLayout();
}

function startAfresh(): bool {
  cost = (MOST_SOLUTIONS - 1) * COST_OF_A_SOLUTION;
  if (isBridge()) return growPath(handSize) && coverShape();
  if (!growShape() || !coverShape()) return false;
  setUp(0);
  for (let left = randomBelow(MOST_FREE_CHANGES); left; left--) {
    spend(Work.Change);
    moveLeaf();
  }
  return deal(0, handSize) && deal(1, randomBelow(EVEN_HANDS_ODDS) ? handSize - 1 : handSize);
}

function change(): bool {
  rewindLayout();
  patience--;
  return isBridge() || randomBelow(SWAP_ODDS) ? moveLeaf() : swapDealtTile(randomBelow(2));
}
