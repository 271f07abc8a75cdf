// @module-tag slow
import { expect, it } from 'vitest';
import { formatMove, Game, hint } from '../../../src/index.js';
import { averageOf } from '../../../src/solver/tally.js';
import { BOX, placements, SlowGame } from '../reference/rules.js';
import { randomMoves } from '../support/games.js';
import { expectLegal, HAPPENED, tracedSearch } from './playouts.js';

const tileOf = (letter) => BOX.find(({ series }) => series === letter);
const isJoker = (letter) => 'PC'.includes(letter);
const cellSet = (cells) => new Set(cells.map(({ q, r }) => `${q},${r}`));
const placesOf = (game, letters) => placements(game.board, letters, game.rules);

/** What each reason claims, in the terms of the slow implementation. */
const CLAIMS = {
  'goes-out': ({ after, seat }) => expect(after.result).toMatchObject({ winners: [seat], blocked: false }),
  'only-move': ({ before }) => expect(before.legalMoves()).toHaveLength(1),
  'must-draw': ({ before }) => expect(before.legalMoves()).toEqual(['draw']),
  'must-pass': ({ before }) => expect(before.legalMoves()).toEqual(['pass']),
  'keeps-joker': ({ reason, move, before, after, seat }) => {
    expect([isJoker(reason.series), isJoker(move.series)]).toEqual([true, false]);
    expect(after.hands[seat]).toContain(reason.series);
    expect(placesOf(before, reason.series)).not.toEqual([]);
  },
  'opens-place': ({ reason, before, after, seat }) => {
    const freed = [...after.hands[seat]].filter(
      (letter) => !placesOf(before, letter).length && placesOf(after, letter).length,
    );
    expect(reason.count).toBe(freed.length);
    expect(cellSet(reason.cells)).toEqual(cellSet(placesOf(after, freed)));
    expect(freed).not.toEqual([]);
  },
  'closes-series': ({ reason, before, after, seat }) => {
    expect(cellSet(reason.cells)).toEqual(cellSet(placesOf(before, reason.series)));
    expect(reason.message.includes('the only cell')).toBe(reason.cells.length === 1);
    expect(placesOf(after, reason.series)).toEqual([]);
    expect(before.hands.filter((_, other) => other !== seat).join('') + before.reserve).toContain(
      reason.series,
    );
  },
  'sheds-joker': ({ reason, move, before, seat }) => {
    expect([isJoker(move.series), reason.series, reason.count]).toEqual([
      true,
      move.series,
      tileOf(move.series).penalty,
    ]);
    expect(before.hands.some((hand, other) => other !== seat && hand.length <= 2)).toBe(true);
  },
  'next-draws': expectCounted,
  'others-draw': expectCounted,
  'you-draw': expectCounted,
  'keeps-place': expectCounted,
  'saves-joker': expectCounted,
  'as-good': ({ candidates, before }) => {
    const equals = candidates.filter(({ reason }) => reason.code === 'as-good');
    // The first may say that it sheds a joker instead, and a lone move stands for those that only turn the board.
    const others =
      candidates.length > 1 ? new Set([candidates[0], ...equals]).size : before.legalMoves().length;
    expect(others).toBeGreaterThan(1);
  },
  'not-best': ({ candidate, candidates }) => expect(candidate).not.toBe(candidates[0]),
  search: ({ candidate, candidates, before }) => {
    expect(candidate).toBe(candidates[0]);
    expect(before.legalMoves().length).toBeGreaterThan(1);
  },
};

/** Replaying playouts slowly takes long, so only the first few reasons of each kind are counted again. */
const RECOUNTS = 4;
const recounted = {};

function expectCounted({ reason, move, seat, playoutsOf }) {
  const { times, insteadOf, outOf, rival } = reason.counted;
  expect(times).not.toBe(insteadOf);
  expect(reason.message).toMatch(new RegExp(` ${times} times? in ${outOf} instead of ${insteadOf}\\.$`));
  if ((recounted[reason.code] = (recounted[reason.code] ?? 0) + 1) > RECOUNTS) return;
  const count = (playouts) => {
    const happened = playouts.filter(({ turns }) => HAPPENED[reason.code](turns.slice(1), seat, reason));
    return Math.round((happened.length / playouts.length) * outOf);
  };
  expect([count(playoutsOf(move, rival)), count(playoutsOf(rival, move))]).toEqual([times, insteadOf]);
}

function expectCells({ reason, move, before, after, seat }) {
  const letters = before.rules.tiles.map(({ series }) => series);
  const left = cellSet([move, ...placesOf(after, letters)]);
  const closed = [...cellSet(placesOf(before, letters))].filter((cell) => !left.has(cell));
  expect(cellSet(reason.closed)).toEqual(new Set(closed));
  expect(cellSet(reason.open)).toEqual(cellSet(placesOf(after, after.hands[seat])));
}

function variedGame(seed) {
  const rules = {
    handSize: seed % 4 ? 5 : 10,
    contact: seed % 7 ? 'all' : 'any',
    draw: seed % 3 ? 'forced' : 'free',
  };
  // A small box runs out, so that seats pass.
  if (seed % 4 === 1) rules.tiles = BOX.map((tile) => ({ ...tile, copies: isJoker(tile.series) ? 1 : 2 }));
  return new Game({ players: seed % 4 ? 2 : 6, seed, rules });
}

it('every kind of reason occurs, and is true by the slow implementation', () => {
  const seen = new Set();
  for (let seed = 1; seed < 28; seed++) {
    const game = variedGame(seed);
    for (const moves = randomMoves(game, seed, 14); !moves.next().done;) {
      const seat = game.turn;
      const before = new SlowGame(game.toSetup());
      const { candidates, playoutsOf } = tracedSearch(game.view(seat), { seed, playouts: 300 });
      for (const candidate of [...candidates.slice(0, 2), ...candidates.slice(2).slice(-1)]) {
        const { move, reason } = candidate;
        const after = before.copy().play(formatMove(move));
        const facts = { move, seat, before, after, candidate, candidates, playoutsOf };
        if (move.kind === 'place') expectCells({ ...facts, reason });
        for (const each of [reason, reason.because].filter(Boolean)) {
          CLAIMS[each.code]({ ...facts, reason: each });
          seen.add(each.code);
        }
      }
    }
  }
  expect(seen).toEqual(new Set(Object.keys(CLAIMS)));
}, 180_000);

it('playouts follow the rules, and their wins are counted truly', () => {
  for (let seed = 1; seed < 9; seed++) {
    const game = variedGame(seed);
    Array.from(randomMoves(game, seed, 3));
    const opponents = ['unknown', 'casual', 'skilled'][seed % 3];
    const { candidates, tallies, playoutsOf } = tracedSearch(game.view(game.turn), {
      seed,
      playouts: 40,
      opponents,
    });
    const playouts = playoutsOf(candidates[0].move);
    playouts.slice(0, 3).forEach(expectLegal);
    const wins = playouts.filter(({ result }) => result.winners.includes(game.turn));
    expect([playouts.length, wins.length / playouts.length]).toEqual([
      candidates[0].playouts,
      averageOf(tallies[0]),
    ]);
  }
});

it('calls moves that mirror each other as good, and says what they do better than the rest', () => {
  // Any of the three tiles closes the joker from its middle cell.
  const view = { seat: 0, turn: 0, board: 'Cr0@0,0 1r3@1,0', hand: '234', handSizes: [3, 3] };
  const { candidates } = hint(view, { seed: 1, playouts: 20_000 });
  const leaders = candidates.filter(({ reason }) => reason.code === 'as-good');
  expect(leaders).toEqual(candidates.slice(0, 3));
  for (const { move, reason } of leaders) {
    expect(move).toMatchObject({ q: -1, r: 0 });
    expect(reason.because.counted.rival).not.toMatchObject({ q: -1, r: 0 });
  }
});
