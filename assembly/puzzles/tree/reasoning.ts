// Turns the weighed first moves of `bridge` or `win` into one step. Grades and hints both come from `findStep`.
import { write } from '../../base/exchange';
import { cellOfSlot, tileCount } from '../../rules/board';
import { writeCell } from '../../rules/grid';
import { slotOfMove, writeMove } from '../../rules/move';
import { effort, gradeStep, startGrade } from '../grade';
import { countOf, firstOf, Members } from '../sets';
import { groupOf, slotOfTile, tilesBeside } from './gaps';
import { isBridge } from './line';
import { lifespans, weighed, weighedCount, WORKS } from './search';

/** A group with one way on comes before any that has several, whatever the effort. */
const COST_OF_A_CHOICE = 1 << 20;

/** Grades the step, and returns the group of a bridge that it is about: the one that is easiest to go on from. */
export function findStep(): Members {
  let easiest: Members = 0;
  let lowestCost = u64.MAX_VALUE;
  for (let tile = 0; isBridge() && tile < tileCount; tile++) {
    const group = groupOf(tile, tileCount - 1);
    if (firstOf(group) != tile) continue;
    const working = gradeGroup(group);
    const cost = <u64>working * COST_OF_A_CHOICE + effort;
    if (!working || cost >= lowestCost) continue;
    easiest = group;
    lowestCost = cost;
  }
  gradeGroup(easiest);
  return easiest;
}

/** Writes the cells of the group, then each move that the step chooses among, with its lifespan. */
export function writeStep(): void {
  const group = findStep();
  write(countOf(group));
  for (let rest = group; rest; rest &= rest - 1) writeCell(cellOfSlot[slotOfTile[firstOf(rest)]]);
  for (let index = 0; index < weighedCount; index++) {
    if (!concerns(group, index)) continue;
    writeMove(weighed[index]);
    write(lifespans[index]);
  }
}

function concerns(group: Members, index: i32): bool {
  return !isBridge() || (tilesBeside[slotOfMove(weighed[index])] & group) != 0;
}

/** One move that fails late is harder to rule out than several that fail at once. Returns how many moves work. */
function gradeGroup(group: Members): i32 {
  let working = 0;
  startGrade();
  for (let index = 0; index < weighedCount; index++) {
    if (!concerns(group, index)) continue;
    if (lifespans[index] == WORKS) working++;
    else gradeStep(lifespans[index], lifespans[index] * lifespans[index]);
  }
  return working;
}
