import type { Cell, Move, Seed, TileSet } from '../types.js';

/** A puzzle, in notation. Without `tiles`, it uses the first release's set, whatever the default is. */
export type Puzzle = { tiles?: TileSet } & (
  | { kind: 'fill'; board: string; cells: string; hand: string }
  | { kind: 'bridge'; board: string; hand: string }
  | { kind: 'win'; board: string; hands: [string, string]; moves: number }
);

export type PuzzleKind = Puzzle['kind'];
export type PuzzleLevel = 1 | 2 | 3 | 4 | 5;

export interface GeneratePuzzleOptions {
  kind: PuzzleKind;
  level: PuzzleLevel;
  seed?: Seed;
  /** The set to make it of. The puzzle then carries it. */
  tiles?: TileSet;
}

export interface SolvePuzzleOptions {
  /** The search stops at this many solutions. */
  limit?: number;
  /** The search stops after this many positions. */
  nodes?: number;
}

export interface PuzzleSolutions {
  solutions: Move[][];
  /** Whether nothing was left unsearched, so that there is no other solution. */
  complete: boolean;
}

/** Why a hint says what it does. The list may grow. */
export type PuzzleReasonCode =
  | 'only-tile'
  | 'joker-between'
  | 'only-place'
  | 'only-way'
  | 'only-move'
  | 'goes-out'
  | 'blocks'
  | 'opens-place'
  | 'trial'
  | 'search'
  | 'defence'
  | 'conflict'
  | 'mistake'
  | 'solved'
  | 'no-solution'
  | 'too-hard';

/** How a tempting move fails. The list may grow. */
export type FailureCode = 'dead-cell' | 'no-place' | 'too-few-jokers' | 'falls-short' | 'refuted';

export interface FailedTry {
  move: Move;
  code: FailureCode;
  /** The failure shows after this many more moves of one's own, at most. */
  steps: number;
  /** In `fill`, those moves. Each is forced by the ones before. */
  forced: Move[];
  /** In `fill`, where the failure shows. */
  cells: Cell[];
  /** The series that is short of places (`no-place`). */
  series?: string;
}

export interface PuzzleHint {
  /** The next step. There is none if something must be taken back, or if there is nothing to do. */
  move?: Move;
  /** The played moves that lead to no solution. */
  takeBack: Move[];
  reason: {
    code: PuzzleReasonCode;
    /** One short English sentence. */
    message: string;
    /** Where to look. */
    cells: Cell[];
  };
  /** The moves that compete with `move`, and how each fails. */
  tries: FailedTry[];
}
