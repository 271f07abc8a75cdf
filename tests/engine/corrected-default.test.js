// The default tiles are a guess. Here they are corrected, and all that was stored or shared must open unchanged.
import { expect, it, vi } from 'vitest';
import * as hexacodo from '../../src/index.js';
import { FIRST_TILES } from '../../src/tiles.js';
import deals from '../fixtures/deals.json';
import games from '../fixtures/game-1.json';
import matches from '../fixtures/match-1.json';
import puzzles from '../fixtures/puzzle-links.json';
import tileLinks from '../fixtures/tile-links-1.json';
import { solutionsAsText } from './puzzles/support.js';
import { slowSolutions } from './puzzles/slow.js';
import { BOX } from './reference/rules.js';

const { defaultTiles, formatPuzzle, formatRecord, Game, Match, parsePuzzle, parseRecord } = hexacodo;
const { formatTiles, generatePuzzle, parseTiles, solvePuzzle } = hexacodo;

vi.mock('../../src/tiles.js', async (original) => {
  const { BOXES } = await import('./support/boxes.js');
  const corrected = BOXES['pips the other way, but not on the joker']
    .map((series) => ({ ...series, copies: 7, penalty: series.penalty + 1 }))
    .reverse();
  return { ...(await original()), defaultTiles: () => structuredClone(corrected) };
});

it('deals new games from the corrected tiles, and keeps the first set as it was', () => {
  expect(new Game({ players: 2 }).rules.tiles).toEqual(defaultTiles());
  expect(defaultTiles()).not.toEqual(BOX);
  expect(FIRST_TILES).toEqual(BOX);
});

it.each(games)('opens saved game %# and its record', ({ saved, record, holds }) => {
  for (const game of [Game.fromJSON(saved), parseRecord(record)]) {
    expect({ ...game.toSetup(), result: game.result }).toEqual({ ...holds, rules: saved.rules });
    expect([game.toJSON(), formatRecord(game)]).toEqual([saved, record]);
  }
});

it.each(matches)(
  'opens saved match %#, and deals the same next round',
  ({ saved, holds: { next, ...standing } }) => {
    const match = Match.fromJSON(saved);
    expect(match).toMatchObject(standing);
    if (next) expect(match.nextRound().toSetup()).toEqual({ ...next, rules: saved.rules });
  },
);

it.each(puzzles)('opens puzzle %#, as a link and as data, with the same solutions', ({ text, puzzle }) => {
  expect([parsePuzzle(text), formatPuzzle(puzzle)]).toEqual([puzzle, text]);
  expect(solutionsAsText(solvePuzzle(puzzle))).toEqual(slowSolutions(puzzle));
});

it.each(tileLinks)('opens tile set %#', ({ text, tiles }) => {
  expect([parseTiles(text), formatTiles(tiles)]).toEqual([tiles, text]);
});

it('spells the corrected tiles out in whatever it writes', () => {
  const [, packed] = formatTiles(defaultTiles()).split('.');
  const puzzle = generatePuzzle({ kind: 'fill', level: 2, seed: 1 });
  expect(puzzle.tiles).toEqual(defaultTiles());
  expect(formatPuzzle(puzzle)).toContain(`.${packed}.`);
  expect(formatRecord(new Game({ players: 2, seed: 1 }))).toContain(`.${packed}.`);
});

it('still makes the puzzle of a seed, when it is given the first set', () => {
  const puzzle = generatePuzzle({ kind: 'bridge', level: 3, seed: '2026-12-25 ', tiles: BOX });
  expect(formatPuzzle(puzzle)).toBe('p1.bridge..607f7fp27f81427f82238182.222c..7ndaa');
});

it.each(deals)(
  'still deals the seed $options.seed, when it is given the first set',
  ({ options, hands, reserve }) => {
    const game = new Game({ ...options, rules: { tiles: BOX, ...options.rules } });
    expect(game.toSetup()).toMatchObject({ hands, reserve });
  },
);
