import type { Result, Series, TileSet } from '../../../src/types.js';

/** For each player, how many tiles of each kind they still hold. */
export type Leftovers = number[][];

/** An earlier round that is being counted again. The totals change only when it is saved. */
export interface Correction {
  round: number;
  leftovers: Leftovers;
}

export interface Sheet {
  /** It decides the kinds of tile, and what each costs. */
  tiles: TileSet;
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

export interface CountedKind {
  /** Its picture. */
  sample: Series;
  /** It stands for every standard tile. */
  isEveryStandard: boolean;
  /** The box has no more of it. */
  isSpent: boolean;
}

/** The round whose counters are on show: the draft, or else a correction. */
export interface Count {
  leftovers: Leftovers;
  scores: number[];
  kinds: CountedKind[];
  isEmpty: boolean;
  /** It can be added: at most one player has nothing left. */
  isComplete: boolean;
}

export interface ScoredSheet extends Totals {
  sheet: Sheet;
  count: Count;
}
