import type { KindRules } from '../../../../src/puzzles/kinds/rules.js';
import type { PlayedMoves } from '../../../../src/puzzles/played.js';
import type { PuzzlePosition } from '../../../../src/puzzles/position.js';
import type { Move } from '../../../../src/types.js';

/** One person's go at one puzzle. */
export interface AttemptState extends PlayedMoves {
  readonly start: PuzzlePosition;
  readonly rules: KindRules;
  /** The moves of the seat to play. Where there are cells to fill, only those that touch a tile. */
  readonly legalMoves: Move[];
  /** The opponent has yet to answer. */
  readonly awaitsReply: boolean;
  /** Nothing that the person can still lay, without taking something back, solves the puzzle. */
  readonly isStuck: boolean;
}
