// The calls of src/wasm/puzzles.ts. Each reads its input, then works in slices until `resume` returns 0.
import { read, readLong, write } from '../base/exchange';
import { seedRandom } from '../base/random';
import { hands } from '../rules/round';
import { setBudget, shareLeft, startSlice, Status } from './budget';
import { writeCounts } from './counts';
import { searchFill, startFillSearch } from './fill/search';
import { stepHillClimb, startHillClimb } from './generator/hill-climb';
import { liftOneTile, startLifting } from './generator/lift-tiles';
import { writePuzzle } from './generator/layout';
import { readLevel } from './generator/level';
import { hasWorkLeft, readWork } from './generator/work';
import { readPuzzle, turns } from './input';
import { Kind, kind } from './kind';
import { writeStep as writeTreeStep } from './tree/reasoning';
import { searchTree, startTreeSearch, Task } from './tree/search';

const enum Call {
  Solve,
  Weigh,
  Generate,
}

/** A slice takes a millisecond or two at most, even on the largest puzzle. */
const NODES_A_SLICE = 128;
const WIN_NODES_A_SLICE = 2048;
/** Nobody knows how long a puzzle will take to make. It is said to be half done after this many slices. */
const USUAL_SLICES = 2000;

let call = Call.Solve;
let slices = 0;

/** Writes the solutions, then a negative number: minus the `Status`. */
export function solve(): f64 {
  readPuzzle();
  setBudget(read(), read());
  if (kind == Kind.Fill) startFillSearch(hands[0]);
  else startTreeSearch(Task.List, turns);
  return start(Call.Solve);
}

/** Writes the next step of a `bridge` or a `win`, or nothing if the budget runs out. */
export function weighMoves(): f64 {
  readPuzzle();
  setBudget(read(), 1);
  startTreeSearch(Task.Weigh, turns);
  return start(Call.Weigh);
}

/** Reads an empty puzzle of the kind that is wanted, a level, a seed and a budget. Writes nothing if that runs out. */
export function generate(): f64 {
  readPuzzle();
  readLevel();
  seedRandom(readLong(), 0);
  readWork();
  startLifting();
  startHillClimb();
  slices = 0;
  return start(Call.Generate);
}

/** Writes what the searches have done since this was last called. */
export function takeCounts(): void {
  // A new budget adds the nodes of the last one to the counts.
  setBudget(0, 0);
  writeCounts();
}

function start(newCall: Call): f64 {
  call = newCall;
  return resume();
}

export function resume(): f64 {
  startSlice(kind == Kind.Win ? WIN_NODES_A_SLICE : NODES_A_SLICE);
  if (call == Call.Generate) return resumeGenerating();
  const status = kind == Kind.Fill ? searchFill() : searchTree();
  if (status == Status.Paused) return shareLeft();
  if (call == Call.Solve) write(-status);
  else if (status == Status.Complete) writeTreeStep();
  return 0;
}

function resumeGenerating(): f64 {
  if (kind == Kind.Fill ? liftOneTile() : stepHillClimb()) {
    writePuzzle();
    return 0;
  }
  return hasWorkLeft() ? USUAL_SLICES / (USUAL_SLICES + <f64>++slices) : 0;
}
