// @module-tag slow
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatPuzzle,
  formatTiles,
  generatePuzzle,
  generatePuzzleAsync,
  parsePuzzle,
  puzzleHint,
  solvePuzzle,
} from '../../../src/index.js';
import { BOX, contacts, readBoard } from '../reference/rules.js';
import { BOXES } from '../support/boxes.js';
import { check, expectError, gameOptions } from '../support/games.js';
import { prunedSolutions } from './pruned.js';
import { expectTrueReason } from './reasons.js';
import { EVERY_LEVEL, followHints, KINDS, solutionsAsText } from './support.js';

/** The reference can take half a minute over a `win` of level 5, so only one set has it, further down. */
const QUICK_LEVELS = EVERY_LEVEL.filter(([kind, level]) => kind !== 'win' || level < 5);

function expectSoundPuzzle(options) {
  const { tiles } = options;
  const puzzle = generatePuzzle(options);
  expect(parsePuzzle(formatPuzzle(puzzle))).toEqual({ ...puzzle, ...(tiles !== BOX && { tiles }) });
  const found = solvePuzzle(puzzle);
  expect([found.solutions.length, found.complete]).toEqual([1, true]);
  expect(prunedSolutions(puzzle)).toEqual(solutionsAsText(found));
  const given = readBoard(puzzle.board);
  expect(given.flatMap((tile) => contacts(given, tile, tiles)).filter(({ differs }) => differs)).toEqual([]);
  const steps = followHints(puzzle);
  for (const { hint, played } of steps) expectTrueReason(puzzle, played, hint);
  expect(steps.at(-1).hint.reason.code).toBe('solved');
}

describe.each(['pips the other way', 'colours in another order', 'two series of one face'])(
  'with %s',
  (name) => {
    it.each(QUICK_LEVELS)('makes a %s of level %i that has one solution and true hints', (kind, level) => {
      expectSoundPuzzle({ kind, level, seed: name, tiles: BOXES[name] });
    });
  },
);

it('with pips the other way, makes a win of level 5 that has one solution and true hints', () => {
  const name = 'pips the other way';
  expectSoundPuzzle({ kind: 'win', level: 5, seed: name, tiles: BOXES[name] });
});

it.each([
  ['pips the other way, but not on the joker', 'fill', 4],
  ['another order, but not on the joker', 'win', 2],
  ['jokers listed first', 'fill', 3],
  ['six series of one face', 'fill', 2],
  ['no joker', 'fill', 1],
  ['no joker', 'bridge', 2],
  ['two copies of each joker', 'fill', 5],
  ['one series and the jokers', 'fill', 3],
  ['two copies', 'win', 2],
  ['one copy', 'bridge', 1],
  ['pips from 1 to 3, twice', 'fill', 3],
])('with %s, makes a %s of level %i', (name, kind, level) => {
  expectSoundPuzzle({ kind, level, seed: 1, tiles: BOXES[name] });
});

it.each([
  ['one copy', 'fill', 5, /no fill puzzle of level 5: it takes at least 27 tiles, and the set has 8\./],
  ['one copy', 'win', 4, /no win puzzle of level 4: it takes at least 9 tiles/],
  ['six series of one face', 'fill', 5, /has 24 without the series that repeat a face/],
  ['one copy', 'fill', 2, /no fill puzzle of level 2: .*only 8 tiles/],
  ['no joker', 'fill', 2, /no fill puzzle of level 2: .*no joker/],
  // Every change to such a board is as good as the last, so it wanders far.
  ['no joker', 'win', 1, /no win puzzle of level 1: .*no joker/],
  ['six series of one face', 'win', 1, /only 3 different faces/],
  ['one plain red series', 'bridge', 1, /series R looks the same in several rotations/],
])('with %s, says why there is no %s of level %i, and goes on working', (name, kind, level, words) => {
  expectError(() => generatePuzzle({ kind, level, seed: 0, tiles: BOXES[name] }), 'bad-tiles', words);
  expectSoundPuzzle({ kind: 'bridge', level: 1, seed: 0, tiles: BOXES['no joker'] });
});

it.each(['pips the other way', 'two series of one face'])(
  'with %s, refuses no seed of the largest puzzle',
  (name) => {
    for (let seed = 0; seed < 20; seed++) {
      expect(generatePuzzle({ kind: 'fill', level: 5, seed, tiles: BOXES[name] }).hand).toHaveLength(25);
    }
  },
);

it.each(KINDS)('makes a sound %s of any set, or refuses the set', (kind) => {
  const holds = ({ seed, rules: { tiles } }) => {
    try {
      expectSoundPuzzle({ kind, level: 1, seed, tiles });
    } catch (error) {
      if (error.code !== 'bad-tiles') throw error;
    }
  };
  check(fc.property(gameOptions, holds), 10);
});

it('gives the same puzzle and the same refusal here, in slices and on a worker', async () => {
  const options = { kind: 'bridge', level: 2, seed: 3, tiles: BOXES['no joker'] };
  const expected = generatePuzzle(options);
  expect(generatePuzzle({ ...options, tiles: formatTiles(options.tiles) })).toEqual(expected);
  for (const workers of [0, 1]) {
    expect(await generatePuzzleAsync({ ...options, workers })).toEqual(expected);
    const refused = generatePuzzleAsync({ ...options, kind: 'fill', workers });
    await expect(refused).rejects.toMatchObject({ code: 'bad-tiles' });
  }
});

it('does not say that two series of one face need a joker between them', () => {
  const puzzle = { kind: 'fill', board: '1r0@0,0 2r0@2,0', cells: '1,0', hand: 'C' };
  expect(puzzleHint(puzzle).reason.code).toBe('joker-between');
  expect(puzzleHint({ ...puzzle, tiles: BOXES['two series of one face'] }).reason.code).toBe('only-tile');
});
