import { describe, expect, it } from 'vitest';
import { checkMove, Game } from '../../src/index.js';

describe('checkMove', () => {
  it.each([{}, { contact: 'any' }, { draw: 'free' }])(
    'gives the verdict of the game from a view alone: %j',
    (rules) => {
      const game = new Game({ players: 3, seed: 2, rules });
      const codes = new Set();
      for (let turn = 0; !game.result; turn++) {
        const legal = game.legalMoves();
        const near = legal.slice(0, 3).flatMap((move) =>
          [{ rotation: 0 }, { series: '5' }, { q: 9 }, { q: 0, r: 0 }].map((change) => ({
            ...move,
            ...change,
          })),
        );
        for (const move of [legal[0], ...near, 'draw', 'pass', 'Zr0@0,0']) {
          expect(checkMove(game.view(game.turn), move)).toEqual(game.check(move));
          codes.add(game.check(move).code);
        }
        game.play(legal[turn % legal.length]);
      }
      expect([...codes]).toEqual(
        expect.arrayContaining([undefined, 'mismatch', 'occupied', 'not-in-hand', 'must-lay']),
      );
      expect(checkMove(game.view(0), 'draw')).toMatchObject({ ok: false, code: 'round-over' });
    },
  );

  it("refuses any move on another seat's turn", () => {
    const view = new Game({ players: 2, seed: 1 }).view(1);
    expect(checkMove(view, `${view.hand[0]}r0@0,0`)).toEqual({
      ok: false,
      code: 'not-your-turn',
      message: 'It is the turn of seat 0.',
      edges: [],
    });
  });

  it('throws for what is not a view, or not a move', () => {
    expect(() => checkMove({}, 'draw')).toThrow(expect.objectContaining({ code: 'bad-view' }));
    expect(() => checkMove(new Game({ players: 2 }).view(0), 'jump')).toThrow(
      expect.objectContaining({ code: 'bad-notation' }),
    );
  });
});
