import type { Puzzle } from './types.js';

/** Puzzles to play in order: a chapter, a class's homework or a worksheet. */
export interface PuzzleSet {
  title?: string;
  puzzles: Puzzle[];
  /** With these, each person picks their name, and has their own progress. */
  pupils?: string[];
  /** `false` removes the hints. */
  hints?: boolean;
}

/** How one person has done in one puzzle. */
export interface PuzzleOutcome {
  solved: boolean;
  hints: number;
  seconds: number;
}

/** How one person has done in a set. */
export interface PuzzleResult {
  name: string;
  /** One for each puzzle of the set, in its order. */
  puzzles: PuzzleOutcome[];
}
