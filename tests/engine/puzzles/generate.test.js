import { expect, it } from 'vitest';
import { generatePuzzle, generatePuzzleAsync, solvePuzzle } from '../../../src/index.js';
import { contacts, readBoard } from '../reference/rules.js';
import { expectError } from '../support/games.js';
import { gameOf, groupOf, readCells } from './slow.js';
import { EVERY_LEVEL, followHints, KINDS, LEVELS } from './support.js';

/** At most this many tiles across and down leaves them 35 px wide on a small phone. */
const MOST_ACROSS = 9;

const made = new Map();
function samples(kind, level) {
  const key = `${kind} ${level}`;
  const seeds = [...Array(level < 4 ? 12 : 5).keys()];
  if (!made.has(key))
    made.set(
      key,
      seeds.map((seed) => generatePuzzle({ kind, level, seed })),
    );
  return made.get(key);
}

const spread = (values) => Math.max(...values) - Math.min(...values) + 1;

it.each(EVERY_LEVEL)(
  'makes a compact %s of level %i, with one solution and no wrong contact',
  (kind, level) => {
    for (const puzzle of samples(kind, level)) {
      // The solver also refuses more tiles than one box has.
      const { solutions, complete } = solvePuzzle(puzzle);
      expect([solutions.length, complete]).toEqual([1, true]);
      const given = readBoard(puzzle.board);
      const whole = kind === 'win' ? given : [...given, ...solutions[0]];
      expect(whole.flatMap((tile) => contacts(whole, tile)).filter(({ differs }) => differs)).toEqual([]);
      expect(groupOf(whole)).toHaveLength(whole.length);
      expect(spread(whole.map(({ q, r }) => q + r / 2))).toBeLessThanOrEqual(MOST_ACROSS);
      expect(spread(whole.map(({ r }) => r))).toBeLessThanOrEqual(MOST_ACROSS);
      if (kind === 'bridge') expect(groupOf(given).length).toBeLessThan(given.length);
      if (kind === 'win') expect(gameOf(puzzle).legalMoves().length).toBeGreaterThan(1);
    }
    expect(new Set(samples(kind, level).map(({ board }) => board)).size).toBeGreaterThan(4);
  },
);

it.each(KINDS)('asks for two or three tiles at level 1 of %s', (kind) => {
  for (const { hand, hands } of samples(kind, 1)) expect([2, 3]).toContain((hand ?? hands[0]).length);
});

it('gives level 5 of fill 25 cells', () => {
  for (const { cells } of samples('fill', 5)) expect(readCells(cells)).toHaveLength(25);
});

it('gives level 5 of win five tiles and five moves, where level 4 has four', () => {
  for (const size of [4, 5]) {
    for (const { hands, moves } of samples('win', size))
      expect([hands[0].length, moves]).toEqual([size, size]);
  }
});

it('needs, at each level of fill, a step that the level below never does', () => {
  const rankOf = ({ hint: { reason, tries } }) =>
    reason.code === 'trial'
      ? 3 + Math.max(...tries.map(({ steps }) => steps))
      : reason.code === 'only-place'
        ? 2
        : 1;
  const ranks = LEVELS.map((level) =>
    samples('fill', level).map((puzzle) => Math.max(...followHints(puzzle).map(rankOf))),
  );
  for (const level of [1, 2, 3, 4])
    expect(Math.min(...ranks[level])).toBeGreaterThan(Math.max(...ranks[level - 1]));
});

it.each(['bridge', 'win'])(
  'has, at each level of %s, first tries that take more ruling out than below',
  (kind) => {
    const effortOf = (puzzle) =>
      followHints(puzzle)[0].hint.tries.reduce((sum, { steps }) => sum + steps ** 2, 0);
    const efforts = LEVELS.map((level) => samples(kind, level).map(effortOf));
    for (const level of [1, 2, 3, 4])
      expect(Math.min(...efforts[level])).toBeGreaterThan(Math.max(...efforts[level - 1]));
  },
);

it.each(KINDS)('makes the same %s from a seed here, in slices and on a worker', async (kind) => {
  const expected = samples(kind, 3)[7];
  expect(generatePuzzle({ kind, level: 3, seed: '7' })).toEqual(expected);
  for (const workers of [0, 1])
    expect(await generatePuzzleAsync({ kind, level: 3, seed: 7, workers })).toEqual(expected);
});

it('makes another puzzle each time when it has no seed', () => {
  expect(generatePuzzle({ kind: 'fill', level: 3 })).not.toEqual(generatePuzzle({ kind: 'fill', level: 3 }));
});

it('stops on a signal', async () => {
  const signal = AbortSignal.abort(new Error('enough'));
  await expect(generatePuzzleAsync({ kind: 'fill', level: 5, signal })).rejects.toThrow('enough');
});

it.each([
  [undefined, /options must be an object/],
  [{ kind: 'maze', level: 1 }, /kind must be "fill" or "bridge" or "win", not "maze"/],
  [{ kind: 'fill', level: 6 }, /level must be a whole number from 1 to 5, not 6/],
  [{ kind: 'fill', level: '2' }, /level/],
  [{ kind: 'fill', level: 1, seed: {} }, /seed/],
])('refuses the options %j', (options, words) => {
  expectError(() => generatePuzzle(options), 'bad-option', words);
});
