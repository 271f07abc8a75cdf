// Solves `fill` as a person does, always by the easiest step that there is. Grades and hints both come from
// `findStep`, so they cannot disagree. Every step is a proof: a puzzle that it finishes has one solution.
import { firstFace, Fits } from '../../rules/fits';
import { Face } from '../../rules/tiles';
import { gradeStep, startGrade } from '../grade';
import { countOf, firstOf } from '../sets';
import {
  choicesOf,
  fillHole,
  findDeadEnd,
  findForcedTile,
  forcedFace,
  forcedHole,
  markHoles,
  open,
  rewindHoles,
  Deduction,
} from './deductions';
import { Hole } from './holes';

/** The rank of a forced tile is its `Deduction`. That of a trial is this plus the number of forced tiles that follow. */
export const TRIAL_RANK = 3;
export const NO_STEP = 0;
/** A person does not try out more tiles than this on one hole. */
export const MOST_CHOICES = 4;
/** What `tryTile` returns for a tile that comes to no dead end. */
const HOLDS = -1;

export let stepHole: Hole = 0;
export let stepFace: Face = 0;
/** The tiles to lay in one's head to find the step. */
let stepEffort = 0;

/** Fills the holes with steps up to some rank, and returns whether that is enough. It sets the grade. */
export function gradeFill(topRank: i32): bool {
  startGrade();
  while (open) {
    const rank = findStep(topRank);
    if (rank == NO_STEP) return false;
    gradeStep(rank, stepEffort);
    fillHole(stepHole, stepFace);
  }
  return true;
}

/** Returns the rank of the easiest step, and leaves its tile in `stepHole` and `stepFace`. */
export function findStep(topRank: i32): i32 {
  const deduction = findForcedTile();
  stepHole = forcedHole;
  stepFace = forcedFace;
  stepEffort = 0;
  if (deduction != Deduction.Nothing) return deduction <= topRank ? deduction : NO_STEP;

  markHoles();
  let best = NO_STEP;
  for (let rest = open; rest && topRank >= TRIAL_RANK; rest &= rest - 1) {
    const rank = tryHole(firstOf(rest), topRank, best == topRank ? stepEffort : i32.MAX_VALUE);
    if (rank != NO_STEP) best = topRank = rank;
  }
  return best;
}

/** Makes a hole the step if all its tiles but one fail, and at a lower rank or with less effort than the last. */
function tryHole(hole: Hole, topRank: i32, effortToBeat: i32): i32 {
  const choices: Fits = choicesOf(hole);
  if (countOf(choices) > MOST_CHOICES) return NO_STEP;
  let survivor = HOLDS;
  let rank = TRIAL_RANK;
  let effort = 0;
  for (let rest = choices; rest; rest &= rest - 1) {
    const steps = tryTile(hole, firstFace(rest), topRank - TRIAL_RANK);
    if (steps == HOLDS) {
      if (survivor != HOLDS) return NO_STEP;
      survivor = firstFace(rest);
    }
    rank = max(rank, TRIAL_RANK + steps);
    effort += steps + 1;
  }
  if (survivor == HOLDS || (rank == topRank && effort >= effortToBeat)) return NO_STEP;
  stepHole = hole;
  stepFace = survivor;
  stepEffort = effort;
  return rank;
}

/** Lays a tile and those that it forces, then lifts them. Returns how many were forced before a dead end. */
function tryTile(hole: Hole, face: Face, mostSteps: i32): i32 {
  let steps = 0;
  let deadEnd = Deduction.Nothing;
  for (; ; steps++) {
    fillHole(hole, face);
    deadEnd = findDeadEnd();
    if (deadEnd != Deduction.Nothing || steps == mostSteps || findForcedTile() == Deduction.Nothing) break;
    hole = forcedHole;
    face = forcedFace;
  }
  rewindHoles();
  return deadEnd == Deduction.Nothing ? HOLDS : steps;
}
