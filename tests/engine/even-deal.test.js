// @module-tag slow
import { describe, expect, it } from 'vitest';
import { chooseMove, Game, Match } from '../../src/index.js';
import { BOX } from './reference/rules.js';
import { BOXES } from './support/boxes.js';
import { expectError } from './support/games.js';

const evenDeal = (options) => new Match({ deal: 'even', ...options }).nextRound();

/** Each seat's share of the wins between `medium` bots, over the even deals of many seeds. */
function shares(options, rounds) {
  const wins = Array(options.players).fill(0);
  for (let seed = 0; seed < rounds; seed++) {
    const game = evenDeal({ ...options, seed });
    for (let turn = 0; !game.result; turn++) {
      game.play(chooseMove(game.view(game.turn), { level: 'medium', seed: `${seed}/${turn}` }));
    }
    const { winners } = game.result;
    for (const seat of winners) wins[seat] += 1 / winners.length / rounds;
  }
  return wins;
}

describe('an even deal', () => {
  it.each([
    [{ players: 2 }, 600, 0.05],
    [{ players: 2, opener: 1, rules: { contact: 'any' } }, 200, 0.1],
    [{ players: 2, rules: { handSize: 4, tiles: BOXES['three series and the jokers'] } }, 200, 0.1],
    [{ players: 3, opener: 1 }, 200, 0.1],
  ])(
    'gives every seat its share of the wins, in case %#',
    (options, rounds, tolerance) => {
      for (const share of shares(options, rounds)) {
        expect(Math.abs(share - 1 / options.players)).toBeLessThan(tolerance);
      }
    },
    120_000,
  );

  it.each([['the tiles in the box', BOX], ...Object.entries(BOXES)])(
    'deals full hands and keeps every tile of %s, even or not',
    (_, tiles) => {
      const box = tiles.flatMap(({ series, copies }) => Array(copies).fill(series));
      for (const players of [2, 3]) {
        const handSize = Math.min(8, Math.floor(box.length / players));
        const game = evenDeal({ players, seed: 1, opener: 1, rules: { tiles, handSize } });
        const { hands, reserve, board, turn } = game.toSetup();
        expect([board, turn]).toEqual(['', 1]);
        expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(handSize));
        expect([...hands.join(''), ...reserve].sort()).toEqual(box.sort());
      }
    },
  );

  it("moves the opener's hand with the opener", () => {
    const [first, second, third] = evenDeal({ players: 3, seed: 4 }).toSetup().hands;
    expect(evenDeal({ players: 3, seed: 4, opener: 1 }).toSetup().hands).toEqual([third, first, second]);
  });

  it('does not depend on what the engine did before', () => {
    const before = evenDeal({ players: 2, seed: 9 }).toSetup();
    evenDeal({ players: 3, seed: 1, rules: { contact: 'any', tiles: BOXES['no joker'] } });
    new Game({ players: 6, seed: 2 }).legalMoves();
    expect(evenDeal({ players: 2, seed: 9 }).toSetup()).toEqual(before);
  });

  it('is saved with the match, and a random deal is not', () => {
    const match = new Match({ players: 2, deal: 'even' });
    match.addRound({ hands: ['', '1'] });
    expect(match.toJSON().deal).toBe('even');
    expect(Match.fromJSON(JSON.stringify(match)).nextRound().toSetup()).toEqual(match.nextRound().toSetup());
    expect(new Match({ players: 2, deal: 'random' }).toJSON()).not.toHaveProperty('deal');
  });

  it.each([4, 5, 6])('is refused for %i players, with the reason and what to use', (players) => {
    expectError(() => new Match({ players, deal: 'even' }), 'bad-option', /two or three players.*"rotate"/);
  });

  it('refuses another kind of deal, in the options and in a save', () => {
    const words = /deal must be "random" or "even", not "fair"/;
    expectError(() => new Match({ players: 2, deal: 'fair' }), 'bad-option', words);
    const saved = { ...new Match({ players: 2 }).toJSON(), deal: 'fair' };
    expectError(() => Match.fromJSON(saved), 'bad-save', words);
  });
});
