import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Messages } from '../../locales/en.js';

/** Says that a puzzle has no solution, has several, or is too hard to check. It is empty for exactly one solution. */
export function describeFlaw(words: Messages, answer?: PuzzleSolutions): string {
  if (!answer) return '';
  const { reasons } = words.puzzleHint;
  if (answer.solutions.length > 1) return words.puzzle.several;
  if (!answer.complete) return reasons['too-hard'](0);
  return answer.solutions.length ? '' : reasons['no-solution'](0);
}
