// The calls that explain a `fill`.
import { read, write } from '../../base/exchange';
import { firstFace } from '../../rules/fits';
import { hands } from '../../rules/round';
import { faceOf, MAX_TILES } from '../../rules/tiles';
import { readPuzzle } from '../input';
import { only } from '../sets';
import { choicesOf, Deduction, markHoles, seenHoles, startDeductions } from './deductions';
import { writeHoles, writePlacement } from './holes';
import { writeLine } from './line';
import { findStep, NO_STEP, stepFace, stepHole, TRIAL_RANK } from './reasoning';

/** Writes the easiest step, if there is one: its `Deduction`, its tile, its holes, and the line of each other tile. */
export function explainFill(): void {
  readPuzzle();
  startDeductions(hands[0]);
  const rank = findStep(TRIAL_RANK + MAX_TILES);
  if (rank == NO_STEP) return;
  write(rank < TRIAL_RANK ? rank : Deduction.Nothing);
  writePlacement(stepHole, stepFace);
  writeHoles(rank < TRIAL_RANK ? seenHoles : only(stepHole));
  if (rank < TRIAL_RANK) return;
  for (let rest = choicesOf(stepHole); rest; rest &= rest - 1) {
    if (firstFace(rest) != stepFace) writeLine(stepHole, firstFace(rest));
  }
}

/** Reads a hole, a series and a rotation that fit but that no solution has, and writes their line. */
export function refuteFill(): void {
  readPuzzle();
  startDeductions(hands[0]);
  markHoles();
  const hole = read();
  const series = read();
  writeLine(hole, faceOf(series, read()));
}
