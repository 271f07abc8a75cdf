import type { KindRules } from '../../../src/puzzles/kinds/rules.js';
import type { PlayedMoves } from '../../../src/puzzles/played.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleKind, PuzzleLevel } from '../../../src/puzzles/types.js';
import type { Move, TileSet } from '../../../src/types.js';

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

export interface KindAndLevel {
  kind: PuzzleKind;
  level: PuzzleLevel;
}

/** Which puzzle to show. */
export interface PuzzleChoice extends KindAndLevel {
  seed?: string;
  /** The date, for a daily puzzle. */
  day?: string;
  /** The set to make puzzles of, if it is not the default. */
  tiles?: TileSet;
  /** It wins over all the rest. */
  given?: PuzzlePosition;
}
