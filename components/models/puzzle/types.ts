import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleKind, PuzzleLevel } from '../../../src/puzzles/types.js';
import type { TileSet } from '../../../src/types.js';

export type { AttemptState } from './attempt/types.js';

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
