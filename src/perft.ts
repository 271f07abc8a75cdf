import { type Game, readGame } from './game.js';
import { readInteger } from './input.js';
import { MAX_PERFT_DEPTH } from './limits.js';
import { readSetup } from './position.js';
import { countSequences } from './wasm/referee.js';

/** Counts the move sequences of exactly this length. */
export function perft(game: Game, depth: number): number {
  return countSequences(readSetup(readGame(game).toSetup()), readInteger(depth, 'depth', 0, MAX_PERFT_DEPTH));
}
