import type { Move, Result, Turn } from '../../../src/types.js';
import type { LaidTiles, Player } from '../types.js';

/** One moment of a round. A plain list of moves has no hands and no result. */
export interface Moment {
  table: LaidTiles;
  turn?: number;
  hands?: string[];
  result?: Result;
}

/** One decision of a seat, judged by what it knew then. */
export interface Decision {
  /** How many turns came before it. */
  step: number;
  /** The chances of winning after the move that was played, and after the best one. */
  played: number;
  best: number;
  better: Move;
}

export interface Review {
  seat: number;
  decisions: Decision[];
  isDone: boolean;
  /** The decision that cost the most, if one clearly cost something. */
  turningPoint?: Decision;
}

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
}
