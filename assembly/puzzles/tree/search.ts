// The exact solver of `bridge` and `win`. It lists solutions, or else weighs each first move: it looks one move
// further ahead at a time, and notes how long the move seems to work.
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { fittingSeries } from '../../rules/board';
import { heldIn, sizeOf } from '../../rules/hand';
import { MAX_MOVES } from '../../rules/legal';
import { Move, writeMove } from '../../rules/move';
import { hands, turn } from '../../rules/round';
import { SeriesSet } from '../../rules/tiles';
import { countSolution, interruption, mayGoOn, Status } from '../budget';
import { measureBoard } from './gaps';
import {
  ascend,
  descend,
  favourMove,
  isBridge,
  line,
  makeMove,
  nextMove,
  ply,
  startLine,
  unmakeMove,
} from './line';
import { forgetVerdicts, recall, remember, Verdict } from './memo';
import { isStranded, mayShutOut, prepareQuickVerdicts } from './quick-verdicts';

export const enum Task {
  /** Writes each solution as a list of moves. */
  List,
  Count,
  /** Counts only the first moves of a `win` that may shut a series out. Nearly every lone solution is one of them. */
  Probe,
  Weigh,
}

/** The lifespan of a move that never fails. */
export const WORKS = -1;

/** The first moves that were weighed. A move's lifespan is how many turns pass before it fails, its own included. */
export const weighed = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
export const lifespans = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
export let weighedCount = 0;

export let task = Task.List;
/** How many turns seat 0 has. */
let turns = 0;
/** A line that lasts this many turns of seat 0 is taken to work. */
let horizon = 0;

export function startTreeSearch(newTask: Task, allowedTurns: i32): void {
  turns = allowedTurns;
  forgetVerdicts();
  prepareQuickVerdicts();
  searchAgain(newTask);
}

/** Starts another task on the same puzzle, with the verdicts of the last. No move of that one may be left on the board. */
export function searchAgain(newTask: Task): void {
  task = newTask;
  horizon = task == Task.Weigh ? 1 : turns;
  weighedCount = 0;
  const isJoined = isBridge() && !measureBoard();
  startLine(task == Task.Weigh);
  if (isJoined && !hands[0]) noteSolution(0);
}

export function searchTree(): Status {
  while (mayGoOn()) {
    const looksFurther = !ply && task == Task.Weigh && horizon > 1;
    if (looksFurther || nextMove()) {
      if (ply || task != Task.Probe || mayShutOut(line[0])) tryMove();
    } else if (ply) {
      // The seat to play has run out of moves that help it.
      backUp(turn != 0);
      settle(turn != 0);
    } else {
      return Status.Complete;
    }
  }
  return interruption();
}

function tryMove(): void {
  const isOver = makeMove();
  const verdict = isBridge() ? judgeBridge(isOver) : judgeWin(isOver);
  if (verdict == Verdict.Open) descend(isBridge() ? 0 : threat());
  else settle(verdict == Verdict.Works);
}

/** Only moves that leave enough tiles to join the rest are tried, so the last tile always finishes the bridge. */
function judgeBridge(isOver: bool): Verdict {
  if (task == Task.Weigh) {
    // With no opponent, one search finds the longest line: the horizon moves on each time that it is reached.
    if (ply + 1 == turns) return Verdict.Works;
    horizon = max(horizon, ply + 2);
    return Verdict.Open;
  }
  if (!isOver) return Verdict.Open;
  // Every solution is wanted, so the search goes on as if this one had failed.
  noteSolution(turns);
  return Verdict.Fails;
}

function judgeWin(isOver: bool): Verdict {
  const turnsMade = (ply >> 1) + 1;
  if (isOver) return hands[0] ? Verdict.Fails : Verdict.Works;
  const placed = fittingSeries();
  if (sizeOf(hands[0]) > turns - turnsMade || isStranded(placed)) return Verdict.Fails;
  if (turnsMade == horizon) return Verdict.Works;
  if (sizeOf(hands[turn]) == 1 && heldIn(hands[turn]) & placed) return turn ? Verdict.Fails : Verdict.Works;
  return recall(horizon);
}

/** If the seat that has just moved will go out unless the next move blocks it, gives the series of its last tile. */
function threat(): SeriesSet {
  const waiting = hands[turn ^ 1];
  const isLastTurnSearched = !turn && (ply >> 1) + 2 == horizon;
  return sizeOf(waiting) == 1 && sizeOf(hands[turn]) > 1 && !isLastTurnSearched ? heldIn(waiting) : 0;
}

/** Goes back to the move before, which now has its verdict. */
function backUp(works: bool): void {
  ascend();
  if (!isBridge()) remember(works, horizon);
}

/** Takes back the move of this ply, and the moves before it for as long as the verdict suits their seat. */
function settle(works: bool): void {
  for (; ; backUp(works)) {
    unmakeMove();
    if (!ply || works != (turn == 0)) break;
    if (!isBridge()) favourMove();
  }
  if (ply) return;
  if (task != Task.Weigh) {
    if (works) noteSolution(1);
  } else if (works && horizon < turns) {
    horizon++;
  } else {
    weighed[weighedCount] = line[0];
    lifespans[weighedCount++] = works ? WORKS : horizon - 1;
    horizon = 1;
  }
}

function noteSolution(length: i32): void {
  countSolution();
  if (task != Task.List) return;
  write(length);
  for (let index = 0; index < length; index++) writeMove(line[index]);
}
