import type { KindRules } from '../../../../src/puzzles/kinds/rules.js';
import type { PlayedMoves } from '../../../../src/puzzles/played.js';
import type { PuzzlePosition } from '../../../../src/puzzles/position.js';
import type { Cell, Move, Placement, TileSet } from '../../../../src/types.js';

/** A series that the person has noted on a cell. */
export interface PencilMark extends Cell {
  series: string;
}

/** The tiles and the marks at one moment. */
export interface Snapshot {
  played: Move[];
  marks: PencilMark[];
}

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
  /** The person has done something that would be lost with the attempt. */
  readonly isBegun: boolean;
  /** The laid tiles that may still turn, as no given tile settles their rotation. */
  readonly unsettled: Placement[];
  /** The marks on show. The others come back when their cell is free and their series is in the hand again. */
  readonly marks: PencilMark[];
  /** While the person is trying from a point, the tiles that were laid since. */
  readonly tried?: Placement[];
}

/** Four tiles in a row from west to east, each matching the next. The example of each kind is played on them. */
export interface ExampleRow {
  tiles: TileSet;
  row: Placement[];
}
