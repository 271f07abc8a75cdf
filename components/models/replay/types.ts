import type { JudgedMove, Result, Turn } from '../../../src/types.js';
import type { LaidTiles, Player } from '../types.js';

/** One moment of a round. A plain list of moves has no hands and no result. */
export interface Moment {
  table: LaidTiles;
  turn?: number;
  hands?: string[];
  result?: Result;
}

/** One turn of the seat that is reviewed. */
export interface Decision extends JudgedMove {
  /** How many turns came before it. */
  turn: number;
}

export interface Review {
  seat: number;
  /** There is none until the review is done. */
  startChance?: number;
  decisions: Decision[];
  /** The decisions that cost something, the costliest first. */
  mistakes: Decision[];
}

/** The two moves that a review compares. */
export type Compared = 'played' | 'best';

/** All that a replay shows. */
export interface ReplayState {
  readonly players: Player[];
  readonly turns: Turn[];
  /** An illegal move comes after the last turn. */
  readonly isCutShort: boolean;
  readonly step: number;
  readonly moment: Moment;
  readonly isPlaying: boolean;
  readonly review?: Review;
  /** The mistake that is about to be made at this step, and which of its two moves is explained. */
  readonly mistake?: Decision;
  readonly explained: Compared;
}
