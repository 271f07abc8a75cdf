// A shortcut that stops working changes no answer, so only the counts of the searches can show it.
import { expect, it } from 'vitest';
import { generatePuzzle, solvePuzzle } from '../../../src/index.js';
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

it('takes nothing from the memo of an earlier search', () => {
  const solve = () => solvePuzzle(LONG_WIN, { nodes: 20_000 });
  expect(countsOf(solve)).toEqual(countsOf(solve));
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
