import { hands } from '../../rules/round';
import { readPuzzle } from '../input';
import { startDeductions } from './deductions';
import { writeStep } from './reasoning';

/** Writes the next step of a `fill` that has a solution, or nothing if reasoning finds none. */
export function explainFill(): void {
  readPuzzle();
  startDeductions(hands[0]);
  writeStep();
}
