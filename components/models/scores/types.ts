import type { Result, Series } from '../../../src/types.js';

/** For each player, how many tiles of each kind they still hold. */
export type Leftovers = number[][];

/** An earlier round that is being counted again. The totals change only when it is saved. */
export interface Correction {
  round: number;
  leftovers: Leftovers;
}

export interface Sheet {
  /** An empty name stands for "Player 2". */
  names: string[];
  rounds: Leftovers[];
  /** The round that is being counted. */
  draft: Leftovers;
  ended: boolean;
  correction?: Correction;
}

export interface Totals {
  results: Result[];
  totals: number[];
  ranks: number[];
}

/** The round whose counters are on show: the draft, or else a correction. */
export interface Count {
  leftovers: Leftovers;
  scores: number[];
  /** A picture of each kind of tile, and whether the box has any more of it. */
  kinds: { sample: Series; isSpent: boolean }[];
  isEmpty: boolean;
  /** It can be added: at most one player has nothing left. */
  isComplete: boolean;
}

export interface ScoredSheet extends Totals {
  sheet: Sheet;
  count: Count;
}
