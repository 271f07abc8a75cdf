import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Messages } from '../../locales/en.js';

/** What a search for two solutions shows, unless it shows that there is exactly one. */
export function describeFlaw(words: Messages, answer?: PuzzleSolutions): string {
  if (!answer) return '';
  const { reasons } = words.puzzleHint;
  if (answer.solutions.length > 1) return words.puzzle.several;
  if (!answer.complete) return reasons['too-hard'](0);
  return answer.solutions.length ? '' : reasons['no-solution'](0);
}
