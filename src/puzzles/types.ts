import type { Cell, Move, Placement, Seed, TileSet } from '../types.js';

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
  | 'last-place'
  | 'enough-places'
  | 'every-reply'
  | 'all-needed'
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

/** What is plainly wrong at the end of a line. The list may grow. */
export type FailureCause =
  /** No tile in hand fits this cell. */
  | { code: 'dead-cell'; cell: Cell }
  /** The hand has more tiles of the series than there are cells that take one. */
  | { code: 'too-few-places'; series: string; tiles: number; cells: Cell[] }
  /** Each gap needs a joker, and the hand has fewer. */
  | { code: 'too-few-jokers'; gaps: Cell[][]; jokers: number }
  /** Only a tile on one of the cells could still lead from the group to the others, and no tile in hand fits there. */
  | { code: 'cut-off'; group: Cell[]; cells: Cell[] }
  /** It takes at least `needed` tiles to join the group and the others, and the hand has fewer. */
  | { code: 'too-far'; group: Cell[]; needed: number; tiles: number }
  /** The series has no place. If a tile of the line, or the try, closed its last ones, `cells` has them. */
  | { code: 'stranded'; series: string; cells: Cell[]; closedBy?: { seat: number; move: Placement } }
  | { code: 'opponent-out' };

/** A move that leads to no solution, played out. */
export interface Refutation {
  move: Move;
  /** The moves after it, of both seats, until it has plainly failed. */
  line: Move[];
  /** In `fill`, the first moves of the line, for as long as each is forced by the ones before. */
  forced: Move[];
  cause: FailureCause;
}

export interface FailedTry extends Refutation {
  code: FailureCode;
  /** The failure shows after this many more moves of one's own, at most. */
  steps: number;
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
  /** With `every-reply`, the moves after `move`: the best defence, and the answers to it. */
  line?: Move[];
  /** With `mistake`, how a move of `takeBack` fails, once they have all been taken back. */
  refutation?: Refutation;
}

/** The answer to "why not this move?". With `no-solution`, there was none before the move either. */
export type PuzzleMoveVerdict =
  | { code: 'right' | 'no-solution' | 'too-hard'; refutation?: undefined }
  | { code: 'wrong'; refutation: Refutation };
