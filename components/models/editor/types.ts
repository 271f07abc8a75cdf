import type { Puzzle, PuzzleKind } from '../../../src/puzzles/types.js';
import type { Cell, Placement, TileSet } from '../../../src/types.js';
import type { Edge } from '../../../src/verdict.js';

/** The board, cells and hands are in notation. What a kind does not use is kept, in case the person goes back to that kind. */
export interface Draft {
  kind: PuzzleKind;
  board: string;
  cells: string;
  hands: string[];
  /** How many more turns than tiles the player has against an opponent. */
  spareTurns: number;
  /** The link of the puzzle that the page last gave to start from. */
  startedFrom?: string;
  tiles: TileSet;
}

/** What a draft lacks to be a puzzle. */
export type Lack = 'even-hand' | 'tiles' | 'opponent' | 'larger-box';

/** A draft, and what the table shows of it. */
export interface Canvas {
  draft: Draft;
  placed: Placement[];
  holes: Cell[];
  /** Every cell that can be picked, free or not. */
  cells: Cell[];
  /** One letter for each series that the box has. */
  palette: string[];
  allowed: Placement[];
  /** The contacts that do not match, each once. The rules do not check those between given tiles. */
  faults: Edge[];
  /** The tiles that the box lacks, one letter each. */
  excess: string;
  lack?: Lack;
  /** There is one unless something is lacking. */
  puzzle?: Puzzle;
}
