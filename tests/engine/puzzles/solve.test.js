import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkPlacement,
  formatMove,
  generatePuzzle,
  solvePuzzle,
  solvePuzzleAsync,
} from '../../../src/index.js';
import rows from '../../conformance/puzzles.json';
import { check } from '../support/games.js';
import { prunedSolutions } from './pruned.js';
import { slowSolutions } from './slow.js';
import { KINDS, randomPuzzles, solutionsAsText } from './support.js';

const row = (step) => Array.from({ length: 64 }, (_, index) => `${index * step},0`).join(' ');
const WHOLE_BOX = [...'123456PC'].map((series) => series.repeat(8)).join('');
/** Each has far more solutions, or positions, than a small budget reaches. */
const HUGE = [
  { kind: 'fill', board: '', cells: row(1), hand: WHOLE_BOX },
  { kind: 'bridge', board: '1r0@0,0 2r0@9,0', hand: '1122334455PPPCCC' },
  { kind: 'win', board: 'Pr0@0,0 Cr0@5,0', hands: ['123456PC', '123456PPCC'], moves: 9 },
];

it.each(rows)('conformance puzzle %# has the listed solutions', ({ puzzle, solutions }) => {
  const found = solvePuzzle(puzzle);
  expect(solutionsAsText(found)).toEqual([...solutions].sort());
  expect(found.complete).toBe(true);
});

describe.each([
  ['fill', 4, 300],
  ['bridge', 2, 150],
  ['win', 2, 150],
])('%s', (kind, mostInHand, runs) => {
  it(
    'agrees with the slow solver on puzzles with no, one and many solutions, for any tile set',
    { tags: 'slow' },
    () => {
      const counts = new Set();
      const agrees = (puzzle) => {
        const expected = slowSolutions(puzzle);
        const found = solvePuzzle(puzzle, { limit: 1_000_000 });
        if (found.complete) expect(solutionsAsText(found)).toEqual(expected);
        else expect(found.solutions.length).toBeGreaterThan(1000);
        counts.add(Math.min(expected.length, 2));
      };
      check(fc.property(randomPuzzles(kind, mostInHand), agrees), runs);
      expect([...counts].sort()).toEqual([0, 1, 2]);
    },
  );
});

it.each([
  ['bridge', 2, { hand: 'P' }],
  ['bridge', 2, {}],
  ['win', 2, { moves: 4 }],
  ['win', 3, {}],
])(
  'agrees with the slow solver on deeper puzzles: %s, level %i, %j',
  { tags: 'slow' },
  (kind, level, { hand = '', ...change }) => {
    for (let seed = 0; seed < 3; seed++) {
      const made = generatePuzzle({ kind, level, seed });
      const puzzle = { ...made, ...change, hand: made.hand + hand };
      expect(solutionsAsText(solvePuzzle(puzzle, { limit: 10_000 }))).toEqual(slowSolutions(puzzle));
    }
  },
);

it(
  'agrees with the reference on a win whose positions come in many orders, with and without spare turns',
  { tags: 'slow' },
  () => {
    const counts = new Set();
    const agrees = (puzzle) => {
      const expected = prunedSolutions(puzzle);
      expect(solutionsAsText(solvePuzzle(puzzle, { limit: 10_000 }))).toEqual(expected);
      counts.add(Math.min(expected.length, 2));
    };
    check(fc.property(randomPuzzles('win', 3), agrees), 30);
    expect(counts).toContain(0);
    expect(counts).toContain(2);
  },
);

it('proves, within the default budget, that a win of six tiles a hand has no solution', () => {
  const board = 'Pr4@0,0 2r2@-1,1 4r4@1,-1 Cr1@2,-1';
  const puzzle = { kind: 'win', board, hands: ['114456', '3446CC'], moves: 6 };
  expect(solvePuzzle(puzzle)).toEqual({ solutions: [], complete: true });
});

it('returns a bridge in an order that can be played', () => {
  const puzzle = { kind: 'bridge', board: 'Cr4@0,0 6r3@-4,4', hand: '11PPC' };
  const { solutions } = solvePuzzle(puzzle);
  expect(solutions.length).toBeGreaterThan(10);
  for (const moves of solutions) {
    moves.forEach((move, index) => {
      const board = [puzzle.board, ...moves.slice(0, index).map(formatMove)].join(' ');
      expect(checkPlacement(board, move).ok).toBe(true);
    });
  }
});

it('does not check the contacts between given tiles', () => {
  const puzzle = { kind: 'fill', board: '1r0@0,0 2r0@1,0', cells: '-1,0', hand: '1' };
  expect(solutionsAsText(solvePuzzle(puzzle))).toEqual(['1r3@-1,0']);
});

it('counts each rotation of a tile that touches nothing as a solution', () => {
  expect(solvePuzzle({ kind: 'fill', board: '', cells: '5,5', hand: '3' }).solutions).toHaveLength(6);
});

it('takes a pass as a winning first move, if it leaves a turn for each tile', () => {
  const puzzle = { kind: 'win', board: '1r0@0,0', hands: ['2', 'PP'], moves: 2 };
  expect(solvePuzzle(puzzle)).toEqual({ solutions: [[{ kind: 'pass' }]], complete: true });
  expect(solvePuzzle({ ...puzzle, moves: 1 })).toEqual({ solutions: [], complete: true });
});

it('takes a blocked round as a failure, even with the lower score', () => {
  const puzzle = { kind: 'win', board: '1r0@0,0', hands: ['2', '333'], moves: 5 };
  expect(solvePuzzle(puzzle)).toEqual({ solutions: [], complete: true });
});

it('stops at the limit, and says that the search is not complete', () => {
  for (const { puzzle } of rows.filter(({ solutions }) => solutions.length === 2)) {
    const { solutions, complete } = solvePuzzle(puzzle, { limit: 1 });
    expect([solutions.length, complete]).toEqual([1, false]);
  }
});

it.each(HUGE)('never claims to be complete when its nodes run out: $kind', (puzzle) => {
  expect(solvePuzzle(puzzle, { nodes: 0 })).toEqual({ solutions: [], complete: false });
  expect(solvePuzzle(puzzle, { nodes: 2000, limit: 1e9 }).complete).toBe(false);
});

it.each(KINDS)('is complete only with the solution in hand, whatever the budget: %s', (kind) => {
  const puzzle = generatePuzzle({ kind, level: 3, seed: 1 });
  const outcomes = [1, 3, 10, 30, 100, 1000, 10_000].map((nodes) => solvePuzzle(puzzle, { nodes }));
  for (const { solutions, complete } of outcomes) if (complete) expect(solutions).toHaveLength(1);
  expect(outcomes.at(-1).complete).toBe(true);
});

it('stops when its answer is full, with every solution whole', () => {
  const puzzle = { kind: 'fill', board: '', cells: row(2), hand: WHOLE_BOX };
  const { solutions, complete } = solvePuzzle(puzzle, { limit: 1e9 });
  expect(complete).toBe(false);
  expect(solutions.length).toBeGreaterThan(300);
  expect(solutions.every((moves) => moves.length === 64)).toBe(true);
});

it.each([0, 2])('gives the same answer on %i workers', async (workers) => {
  for (const puzzle of HUGE) {
    const options = { nodes: 5000, limit: 20 };
    expect(await solvePuzzleAsync(puzzle, { ...options, workers })).toEqual(solvePuzzle(puzzle, options));
  }
});

it.each([0, 1])('reports progress and stops on a signal, with %i workers', async (workers) => {
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  const search = solvePuzzleAsync(HUGE[2], { nodes: 1e9, workers, signal: controller.signal, onProgress });
  await expect(search).rejects.toThrow('enough');
});
