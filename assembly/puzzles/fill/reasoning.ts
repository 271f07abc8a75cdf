// Solves `fill` as a person does, always by the easiest step that there is. Grades and hints both come from
// `findStep`, so they cannot disagree. Every step is a proof: a puzzle that it finishes has one solution.
import { write } from '../../base/exchange';
import { firstFace, Fits } from '../../rules/fits';
import { Face, MAX_TILES } from '../../rules/tiles';
import { gradeStep, startGrade } from '../grade';
import { countOf, firstOf, only } from '../sets';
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
  seenHoles,
  seenSeries,
  Deduction,
} from './deductions';
import { Hole, writeHoles, writePlacement } from './holes';

/** A step's rank is a `Deduction` for a forced tile. For a trial, it is this and the forced tiles that follow. */
const TRIAL_RANK = 3;
const NO_STEP = 0;
/** A person does not try out more tiles than this on one hole. */
const MOST_CHOICES = 4;
const HOLDS = -1;

let stepHole: Hole = 0;
let stepFace: Face = 0;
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

/** Writes the easiest step, if there is one: its `Deduction`, its tile, its holes, and each other tile with its failure. */
export function writeStep(): void {
  const rank = findStep(TRIAL_RANK + MAX_TILES);
  if (rank == NO_STEP) return;
  write(rank < TRIAL_RANK ? rank : Deduction.Nothing);
  writePlacement(stepHole, stepFace);
  writeHoles(rank < TRIAL_RANK ? seenHoles : only(stepHole));
  if (rank < TRIAL_RANK) return;
  for (let rest = choicesOf(stepHole); rest; rest &= rest - 1) {
    if (firstFace(rest) == stepFace) continue;
    write(1 + tryTile(stepHole, firstFace(rest), MAX_TILES, false));
    tryTile(stepHole, firstFace(rest), MAX_TILES, true);
  }
}

function findStep(topRank: i32): i32 {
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
    const steps = tryTile(hole, firstFace(rest), topRank - TRIAL_RANK, false);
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
function tryTile(hole: Hole, face: Face, mostSteps: i32, writes: bool): i32 {
  let steps = 0;
  let deadEnd = Deduction.Nothing;
  for (; ; steps++) {
    if (writes) writePlacement(hole, face);
    fillHole(hole, face);
    deadEnd = findDeadEnd();
    if (deadEnd != Deduction.Nothing || steps == mostSteps || findForcedTile() == Deduction.Nothing) break;
    hole = forcedHole;
    face = forcedFace;
  }
  rewindHoles();
  if (writes) {
    write(deadEnd);
    write(seenSeries);
    writeHoles(seenHoles);
  }
  return deadEnd == Deduction.Nothing ? HOLDS : steps;
}
