import { readInteger, readObject } from './input.js';
import { MAX_SIMULATED_ROUNDS } from './limits.js';
import { emptyTable, readPlayers } from './position.js';
import { readSeed, seedWords } from './random.js';
import { resolveRules } from './rules.js';
import type { Rules, Seed } from './types.js';
import { playRandomRounds, type Simulation } from './wasm/simulate.js';

export type { Simulation };

export interface SimulateOptions {
  players: number;
  rounds: number;
  seed?: Seed;
  rules?: Partial<Rules>;
}

/** Plays whole rounds in which seat 0 opens and each legal move is equally likely, and returns the totals. */
export function simulate(options: SimulateOptions): Simulation {
  const { players, rounds, seed, rules } = readObject(options, 'The options');
  return playRandomRounds(
    emptyTable(readPlayers(players), resolveRules(rules)),
    readInteger(rounds, 'rounds', 0, MAX_SIMULATED_ROUNDS),
    seedWords(readSeed(seed)),
  );
}
