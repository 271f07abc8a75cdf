import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game, hint, parseMove } from '../../../src/index.js';
import { placements, readBoard } from '../reference/rules.js';
import { check, gameOptions, playedGame } from '../support/games.js';

const handsDealt = (view, count = 400) =>
  Array.from({ length: count }, (_, seed) => Game.fromView(view, { seed }).toSetup().hands[1]);
const count = (hand, letters) => [...hand].filter((letter) => letters.includes(letter)).length;
const turns = (first, ...moves) =>
  moves.map((move, index) => ({ seat: (first + index) % 2, move: parseMove(move) }));

describe('a deal from a view', () => {
  it('looks the same from that seat, and agrees with every draw that the seat has just seen', () => {
    check(
      fc.property(gameOptions, fc.nat(60), (options, length) => {
        const game = playedGame(options, length);
        fc.pre(!game.result);
        const view = game.view(game.turn);
        const dealt = Game.fromView(view, { seed: 1 });
        expect(dealt.view(view.seat)).toEqual({ ...view, history: [] });
        // This throws if any series has more copies than the box.
        const { hands } = Game.fromSetup(dealt.toSetup()).toSetup();

        const last = view.history.at(-1);
        if (options.players > 2 || !last || last.move.kind === 'place' || view.rules.draw === 'free') return;
        const fitting = placements(readBoard(view.board), hands[last.seat], view.rules).map(
          ({ series }) => series,
        );
        expect(count(hands[last.seat], fitting)).toBeLessThanOrEqual(last.move.kind === 'draw' ? 1 : 0);
      }),
      400,
    );
  });

  const afterDraw = {
    seat: 0,
    turn: 0,
    board: '1r0@0,0',
    hand: '22',
    handSizes: [2, 5],
    history: turns(1, 'draw'),
  };

  it('lets the drawn tile fit as often as chance would', () => {
    // The four older tiles are among the 38 unseen that do not fit, so the fifth fits 23 times in 57.
    const fitting = handsDealt(afterDraw, 3000).map((hand) => count(hand, '1PC'));
    expect(Math.max(...fitting)).toBe(1);
    expect(Math.abs(fitting.filter(Boolean).length / 3000 - 23 / 57)).toBeLessThan(0.04);
  });

  it('knows that the drawn tile is gone once a tile that fitted is laid', () => {
    const history = turns(1, 'draw', '1r3@1,0', '1r0@2,0');
    const view = { ...afterDraw, board: '1r0@0,0 1r3@1,0 1r0@2,0', handSizes: [2, 4], history };
    expect(handsDealt(view).filter((hand) => count(hand, '1PC'))).toEqual([]);
  });

  it('doubts that a seat which laid a joker held a standard tile that fitted', () => {
    const view = { seat: 0, turn: 0, board: '1r0@0,0 Cr3@1,0', hand: '22', handSizes: [2, 7] };
    const share = (hands) => hands.filter((hand) => hand.includes('1')).length / hands.length;
    expect(share(handsDealt({ ...view, history: turns(1, 'Cr3@1,0') }))).toBeLessThan(
      share(handsDealt(view)) - 0.15,
    );
  });

  it.each([
    ['draws are free', { rules: { draw: 'free' } }],
    ['the history skips a seat', { history: turns(0, 'draw') }],
    ['the history lays a tile that is not there', { history: turns(0, '5r0@3,3', 'draw') }],
    ['the seat drew more tiles than it holds', { history: turns(1, ...Array(11).fill('draw')) }],
    [
      'the seat passed, then laid what had fitted',
      { board: '1r0@0,0 1r3@1,0 1r0@2,0', history: turns(1, 'pass', '1r3@1,0', '1r0@2,0') },
    ],
  ])('infers nothing when %s', (_, change) => {
    const view = { ...afterDraw, ...change };
    expect(handsDealt(view).some((hand) => count(hand, '1PC') > 2)).toBe(true);
    expect(hint(view, { playouts: 50 }).move).toEqual({ kind: 'draw' });
  });

  it('is still whole when no unseen tile could have been stuck', () => {
    const view = { ...afterDraw, board: 'Pr0@0,0 Cr0@5,0' };
    expect(Game.fromView(view).view(0).handSizes).toEqual([2, 5]);
  });
});
