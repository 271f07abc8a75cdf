import { expect, it } from 'vitest';
import { formatMove, Game } from '../../../src/index.js';
import { reasonFor } from '../../../src/solver/reason.js';
import { readView } from '../../../src/view.js';
import { BOX, placements, SlowGame } from '../reference/rules.js';
import { randomMoves } from '../support/games.js';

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
  search: ({ before }) => expect(before.legalMoves().length).toBeGreaterThan(1),
};

it('every kind of reason occurs, and is true by the slow implementation', () => {
  const seen = new Set();
  for (let seed = 0; seed < 48; seed++) {
    const rules = {
      handSize: seed % 4 ? 5 : 10,
      contact: seed % 7 ? 'all' : 'any',
      draw: seed % 3 ? 'forced' : 'free',
    };
    // A small box runs out, so that seats pass.
    if (seed % 4 === 1) rules.tiles = BOX.map((tile) => ({ ...tile, copies: isJoker(tile.series) ? 1 : 2 }));
    const game = new Game({ players: seed % 4 ? 2 : 6, seed, rules });
    for (const move of randomMoves(game, seed)) {
      const seat = game.turn;
      const reason = reasonFor(readView(game.view(seat)), move);
      const before = new SlowGame(game.toSetup());
      CLAIMS[reason.code]({ reason, move, seat, before, after: before.copy().play(formatMove(move)) });
      seen.add(reason.code);
    }
  }
  expect(seen).toEqual(new Set(Object.keys(CLAIMS)));
});
