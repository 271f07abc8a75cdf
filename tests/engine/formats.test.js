// What users have stored must open in every later release. Never edit a fixture: add one for each new version.
import { expect, it } from 'vitest';
import { Game, Match, parseRecord } from '../../src/index.js';
import deals from '../fixtures/deals.json';
import evenDeals from '../fixtures/even-deals.json';
import games from '../fixtures/game-1.json';
import evenMatches from '../fixtures/match-1-even.json';
import matches from '../fixtures/match-1.json';

it.each(deals)('the seed $options.seed keeps its deal', ({ options, hands, reserve }) => {
  expect(new Game(options).toSetup()).toMatchObject({ hands, reserve });
});

it.each(evenDeals)('match %#, of seed $options.seed, keeps its even deals', ({ options, deals }) => {
  const match = new Match(options);
  for (const deal of deals) {
    expect(match.nextRound().toSetup()).toMatchObject(deal);
    match.addRound({ hands: deal.hands });
  }
});

it.each(games)('saved game %# and its record, of version 1, open whole', ({ saved, record, holds }) => {
  for (const game of [Game.fromJSON(saved), parseRecord(record)]) {
    expect({ ...game.toSetup(), result: game.result }).toEqual({ ...holds, rules: saved.rules });
    expect(game.history).toHaveLength(saved.moves.length);
  }
});

it.each([...matches, ...evenMatches])(
  'saved match %#, of version 1, opens whole',
  ({ saved, holds: { next, ...standing } }) => {
    const match = Match.fromJSON(saved);
    expect(match).toMatchObject(standing);
    if (next) expect(match.nextRound().toSetup()).toEqual({ ...next, rules: saved.rules });
  },
);
