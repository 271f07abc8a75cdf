import type { Table } from '../position.js';
import { core } from './core.js';
import { encodeTable } from './encode.js';

export interface Simulation {
  /** By seat. A shared win counts for each winner. */
  wins: number[];
  turns: number;
  blocked: number;
}

/** V8 swaps in optimised Wasm only between calls, so one long call would stay slow. */
const ROUNDS_A_CALL = 2000;

/** @param general Leaves out the fast paths, which must not change the totals. */
export function playRandomRounds(table: Table, rounds: number, seed: number[], general = false): Simulation {
  const totals: Simulation = { wins: Array<number>(table.players).fill(0), turns: 0, blocked: 0 };
  const start = [...encodeTable(table), table.rules.handSize];
  for (let played = 0; played < rounds; played += ROUNDS_A_CALL) {
    const count = Math.min(ROUNDS_A_CALL, rounds - played);
    const [turns, blocked, ...wins] = core.call(
      'simulate',
      start.concat(count, seed, played, Number(general)),
    );
    totals.turns += turns!;
    totals.blocked += blocked!;
    totals.wins = totals.wins.map((sum, seat) => sum + wins[seat]!);
  }
  return totals;
}
