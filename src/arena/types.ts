import type { Game } from '../game.js';
import type { Move, Rules, Seed, View } from '../types.js';

/** A `Bot` that is also given a seed for each move, so that its random choices can be repeated. */
export type ArenaBot = (view: View, options: { signal: AbortSignal; seed: number }) => Move | Promise<Move>;

export interface ArenaOptions {
  /** Functions, or names: a built-in bot, a bot's file, or another release. See docs/bots.md. */
  bots: readonly (ArenaBot | string)[];
  /** It is rounded up, so that each deal is played from every seat. With `sprt`, it is the most to play. */
  rounds: number;
  /** Decides the deals and the seeds that the bots are given. */
  seed?: Seed;
  /** The default is one seat for each bot. The last bot fills any others. */
  players?: number;
  rules?: Partial<Rules>;
  /** The most time for one move. The default is 10,000, and no limit for the package's own bots. */
  moveMs?: number;
  /** How many deals to play at once. The default is one a core. */
  workers?: number;
  /** Stops the match as soon as the first bot is shown to be stronger, or not. */
  sprt?: SprtOptions;
  /** Stops the match. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each deal, with the share of the rounds that is played and the result so far. */
  onProgress?: (done: number, result: ArenaResult) => void;
  /** Called for each round, in order, with the index in `bots` of the bot in each seat. */
  onRound?: (game: Game, bots: number[]) => void;
}

/** Each list has an item for each of `bots`. */
export interface ArenaResult {
  rounds: number;
  /** The share of the rounds that the bot wins from one seat. Those who tie share the win. */
  winRates: number[];
  /** Half the width of each win rate's 95% interval. */
  margins: number[];
  /** The mean score of a round. */
  scores: number[];
  scoreMargins: number[];
  /** The mean thinking time, forced moves included. */
  msPerMove: number[];
  sprt?: SprtResult;
}

/** A sequential probability ratio test between two win rates of the first bot. */
export interface SprtOptions {
  /** A bot that wins no more than this is to be rejected. */
  low: number;
  /** A bot that wins at least this is to be accepted. */
  high: number;
  /** The chance of each of the two wrong verdicts. The default is 0.05. */
  errorRate?: number;
}

export interface SprtResult {
  verdict: 'accepted' | 'rejected' | 'undecided';
  /** The log-likelihood ratio of `high` against `low`. */
  llr: number;
  /** The test accepts when `llr` reaches this, and rejects when it reaches its negative. */
  bound: number;
}
