// Times `simulate` and the native yardstick in interleaved pairs, on one core, and prints the median ratio.
import { execFileSync } from 'node:child_process';
import { simulate } from '../../dist/index.js';
import { formatRatios, machine, median, printTable } from './stats.js';

const PAIRS = 21;
const ROUNDS = 200_000;
const YARDSTICK = 'build/yardstick';

function buildYardstick() {
  const compiler = process.env.CXX ?? 'g++';
  try {
    execFileSync(compiler, ['-O3', '-march=native', '-o', YARDSTICK, 'tests/bench/yardstick.cpp']);
  } catch (error) {
    console.error(
      `The yardstick needs a C++ compiler. Install g++, or name another in CXX. (${error.message})`,
    );
    process.exit(1);
  }
}

function timeNative(players, seed) {
  return JSON.parse(execFileSync(YARDSTICK, [players, ROUNDS, seed].map(String)));
}

function timeWasm(players, seed) {
  const start = performance.now();
  const { turns } = simulate({ players, rounds: ROUNDS, seed });
  return { roundsPerSecond: (ROUNDS * 1000) / (performance.now() - start), turns: turns / ROUNDS };
}

function timePair(players, seed) {
  // Each goes first in turn, so that a drifting clock speed favours neither.
  if (seed % 2) return { native: timeNative(players, seed), wasm: timeWasm(players, seed) };
  return { wasm: timeWasm(players, seed), native: timeNative(players, seed) };
}

buildYardstick();
timeWasm(2, 0);
console.log(`${machine()}. ${PAIRS} pairs of ${ROUNDS} rounds.`);
printTable(
  [
    'Players',
    'Wasm, rounds/s',
    'Native, rounds/s',
    'Median ratio (95% interval)',
    'Turns a round, Wasm and native',
  ],
  [2, 4].map((players) => {
    const pairs = Array.from({ length: PAIRS }, (_, seed) => timePair(players, seed));
    const middle = (side, key) => median(pairs.map((pair) => pair[side][key]));
    return [
      players,
      ...['wasm', 'native'].map((side) => Math.round(middle(side, 'roundsPerSecond')).toLocaleString('en')),
      formatRatios(pairs.map(({ wasm, native }) => wasm.roundsPerSecond / native.roundsPerSecond)),
      ['wasm', 'native'].map((side) => middle(side, 'turns').toFixed(2)).join(' and '),
    ];
  }),
);
// A speed-up must leave this number alone.
console.log(`Signature: ${simulate({ players: 4, rounds: ROUNDS, seed: 'signature' }).turns}`);
