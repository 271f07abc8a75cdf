// A shortcut that stops working changes no answer, so only the counts of the searches can show it.
import { expect, it } from 'vitest';
import { generatePuzzle, solvePuzzle } from '../../../src/index.js';
import { readPuzzle } from '../../../src/puzzles/puzzle.js';
import { runSearch } from '../../../src/search/search.js';
import { DEFAULT_NODES, weighMoves } from '../../../src/wasm/puzzles.js';
import { countsOf } from './counts.js';

const SEEDS = 40;
const LONG_WIN = {
  kind: 'win',
  board: 'Pr4@0,0 2r2@-1,1 4r4@1,-1 Cr1@2,-1',
  hands: ['114456', '3446CC'],
  moves: 6,
};

it('finds many positions of a long win in the memo', () => {
  const { nodes, lookUps, hits } = countsOf(() => solvePuzzle(LONG_WIN));
  expect(lookUps).toBeGreaterThan(nodes / 4);
  expect(hits).toBeGreaterThan(lookUps / 20);
});

it('finds in the memo most of the cells that leave a bridge short', () => {
  const puzzle = { kind: 'bridge', board: 'Cr4@0,0 6r3@-6,6', hand: '116PPC' };
  const { lookUps, hits } = countsOf(() => solvePuzzle(puzzle, { limit: 1000 }));
  expect(hits).toBeGreaterThan(lookUps / 2);
});

it('takes nothing from the memo of an earlier win', () => {
  const solve = () => solvePuzzle(LONG_WIN, { nodes: 20_000 });
  expect(countsOf(solve)).toEqual(countsOf(solve));
});

it('weighs the moves of a win of level 5, for a hint, in a fifth of the default budget', () => {
  for (let seed = 0; seed < 5; seed++) {
    const puzzle = generatePuzzle({ kind: 'win', level: 5, seed });
    expect(runSearch(() => weighMoves(readPuzzle(puzzle), DEFAULT_NODES / 5))).toBeDefined();
  }
});

it.each([
  ['bridge', 5, 100_000],
  ['win', 4, 130_000],
])('makes a %s of level %i in fewer than %i nodes, on average', (kind, level, most) => {
  const { nodes } = countsOf(() => {
    for (let seed = 0; seed < SEEDS; seed++) generatePuzzle({ kind, level, seed });
  });
  expect(nodes).toBeGreaterThan(0);
  expect(nodes / SEEDS).toBeLessThan(most);
});
