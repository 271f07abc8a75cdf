import { describe, expect, it } from 'vitest';
import { Game, Match, rankTotals } from '../../src/index.js';
import { BOX } from './reference/rules.js';
import { expectError, playedGame, randomMoves } from './support/games.js';

describe('a match', () => {
  it('counts 1 for a standard tile, 5 for a points joker and 10 for a colours joker', () => {
    const result = new Match({ players: 4 }).addRound({ hands: ['12', '', 'P', '3C'] });
    expect(result).toEqual({ winners: [1], scores: [2, 0, 5, 11], blocked: false });
  });

  it('ranks the lowest total first, and equal totals together', () => {
    const match = new Match({ players: 4 });
    match.addRound({ hands: ['12', '', 'P', '3'] });
    match.addRound({ hands: ['', '1', '1', '4'] });
    expect([match.totals, match.ranks]).toEqual([
      [2, 1, 6, 2],
      [2, 1, 4, 2],
    ]);
  });

  it.each([
    ['the winner', 'winner', ['1', '2', '3', ''], 3],
    ['the winner, again', 'winner', ['1', '', '3', '4'], 1],
    ['the first winner clockwise after the last opener', 'winner', ['1', '2', 'C', 'P'], 0],
    ['the next seat, in rotation', 'rotate', ['', '2', '3', '4'], 2],
  ])('is next opened by %s', (_, nextOpener, hands, opener) => {
    const match = new Match({ players: 4, opener: 1, nextOpener });
    expect(match.nextRound().turn).toBe(1);
    match.addRound({ hands });
    expect(match.nextRound().turn).toBe(opener);
  });

  it('deals a new round only once the last is added, and ends after the agreed number', () => {
    const match = new Match({ players: 2, rounds: 2, seed: 5 });
    const deals = [];
    while (!match.over) {
      const game = match.nextRound();
      deals.push(game.toSetup().hands);
      expect(match.nextRound().toSetup().hands).toEqual(deals.at(-1));
      Array.from(randomMoves(game, 1));
      expect(match.addRound(game)).toEqual(game.result);
    }
    expect(deals).toEqual([
      new Game({ players: 2, seed: 5 }).toSetup().hands,
      expect.not.arrayContaining(deals[0]),
    ]);
    expectError(() => match.nextRound(), 'match-over', /over/);
    expectError(() => match.addRound({ hands: ['', '1'] }), 'match-over', /over/);
  });

  it('comes back whole from a save, with the same next deal', () => {
    const match = new Match({ players: 3, opener: 2, rules: { handSize: 4 } });
    match.addRound({ hands: ['', 'C1', 'P'] });
    const opened = Match.fromJSON(JSON.parse(JSON.stringify(match)));
    expect(opened.results).toEqual(match.results);
    expect(opened.nextRound().toSetup()).toEqual(match.nextRound().toSetup());
    match.end();
    expect([opened.over, Match.fromJSON(match.toJSON()).over]).toEqual([false, true]);
  });

  it.each([
    ['an unfinished game', new Game({ players: 2 }), 'round-not-over', /not over/],
    ['a game of three', playedGame({ players: 3, seed: 1 }), 'bad-setup', /list of 2, not a list of 3/],
    [
      'a game with other tiles',
      playedGame({ players: 2, seed: 1, rules: { tiles: BOX.slice(2) } }),
      'bad-option',
      /tile set/,
    ],
    ['nine colours jokers', { hands: ['CCCCCCCCC', ''] }, 'bad-setup', /the box has 8/],
    ['nothing', null, 'bad-option', /must be an object/],
  ])('refuses %s, and does not change', (_, round, code, words) => {
    const match = new Match({ players: 2 });
    const before = match.toJSON();
    expectError(() => match.addRound(round), code, words);
    expect(match.toJSON()).toEqual(before);
  });
});

describe('rankTotals', () => {
  it('ranks the lowest total first, and gives equal totals one rank', () => {
    expect(rankTotals([7, 0, 7, 30])).toEqual([2, 1, 2, 4]);
  });

  it.each([[[1]], [[1, 2.5]], [[1, '2']], [[1, 2 ** 31]], ['12'], [undefined]])('refuses %j', (totals) => {
    expect(() => rankTotals(totals)).toThrow(expect.objectContaining({ code: 'bad-option' }));
  });
});
