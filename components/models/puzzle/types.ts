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
  /** The page asks for the date, and not for one kind and level. */
  isFeatured?: boolean;
  /** The set to make puzzles of, if it is not the default. */
  tiles?: TileSet;
  /** It wins over all the rest. */
  given?: PuzzlePosition;
  /** For a puzzle of a set: where the work on it is kept. The name tells the set, the puzzle and the pupil. */
  place?: WorkPlace & { name: string };
}

/** What a person has done in a puzzle. */
export interface Work {
  /** As `Attempt.toSaved` writes it. */
  attempt: Record<string, unknown>;
  hints: number;
  ms: number;
  /** It was solved at some time, whatever is on the table now. */
  solved: boolean;
}

/** Where the work on one puzzle is kept. */
export interface WorkPlace {
  find(): Work | undefined;
  update(change: (work: Work) => Work): void;
}
