import type { PuzzleLevel } from '../../../src/puzzles/types.js';
import type { TileSet } from '../../../src/types.js';

/** What the page asks of the screen. */
export interface ScreenOptions {
  hints: boolean;
  /** The level that follows a puzzle which has none. */
  level: PuzzleLevel;
  showsStreak: boolean;
  linkTo: (puzzle: string) => string;
  /** The set of a puzzle that names none. */
  implied: TileSet;
}
