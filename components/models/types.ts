// Data that several models hand to the views.
import type { MatchState } from '../../src/match-source.js';
import type { PuzzleKind } from '../../src/puzzles/types.js';
import type { Placement, TileSet, Verdict } from '../../src/types.js';
import type { Edge } from '../../src/verdict.js';

/** The tiles on a table. */
export interface LaidTiles {
  tiles: TileSet;
  placed: Placement[];
  /** The tile that was laid last. */
  last?: Placement;
  /** Contacts that do not match, whether or not the house rule allows them. */
  mismatches?: Edge[];
}

export type Player = MatchState['seats'][number];

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** Whether tiles carry the name of their series. `auto` shows it where it helps. */
export type Labels = 'auto' | 'on' | 'off';

export interface Preferences {
  shapes: boolean;
  digits: boolean;
  sounds: boolean;
  /** Pips stay, however small the tile. It excludes `digits`. */
  pips?: boolean;
  labels?: Labels;
  /** The board asks before a costly move. */
  tutor?: boolean;
  /** The kinds of puzzle whose example has been shown. */
  examplesSeen?: PuzzleKind[];
}

/** A position to look at, perhaps with a placement that is being tried. */
export interface Diagram {
  table: LaidTiles;
  attempt?: { tile: Placement; verdict: Verdict };
}
