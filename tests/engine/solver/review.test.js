import { describe, expect, it } from 'vitest';
import { chooseMove, formatMove, Game, reviewRound, reviewRoundAsync } from '../../../src/index.js';
import { judgeMoveAsync } from '../../../src/solver/review.js';
import { expectError, playedGame } from '../support/games.js';

const played = (setup, moves) => {
  const game = Game.fromSetup(setup);
  moves.forEach((move) => game.play(move));
  return game;
};
const OPTIONS = { seed: 1, playouts: 1000 };
// Only the middle cell beside the joker shuts the other seat's last tile out.
const THREAT = { board: '1r0@0,0 Cr3@1,0', hands: ['11', '2'], reserve: '3456' };

describe('a review', () => {
  it.each([0, 1, 2])('has every turn of seat %i, and leaves the game as it was', (seat) => {
    const game = playedGame({ players: 3, seed: 4 });
    const saved = game.toJSON();
    const { startChance, moves } = reviewRound(game, { ...OPTIONS, seat });
    const own = [...game.history.entries()].filter(([, turn]) => turn.seat === seat);
    expect(moves.map(({ turn, played }) => [turn, played.move])).toEqual(
      own.map(([turn, { move }]) => [turn, move]),
    );
    for (const { played, best, loss } of moves) expect(loss).toBeCloseTo(best.winRate - played.winRate, 10);
    expect(startChance > 0.5).toBe(seat === 0);
    expect(game.toJSON()).toEqual(saved);
  });

  it('sets a blunder beside the better move, and each says why', () => {
    const [{ played: own, best, loss }] = reviewRound(played(THREAT, ['1r3@-1,0']), {
      ...OPTIONS,
      seat: 0,
    }).moves;
    expect(formatMove(best.move)).toBe('1r0@2,0');
    expect(loss).toBeGreaterThan(0.4);
    expect(best.reason).toMatchObject({ code: 'closes-series', because: { counted: { rival: own.move } } });
    expect(own.reason).toMatchObject({ code: 'next-draws', counted: { times: 0, rival: best.move } });
  });

  it('blames no opening for the way its tile is turned', () => {
    const setup = { hands: ['11112C', '345566'] };
    const judged = [0, 4].map(
      (turn) => reviewRound(played(setup, [`1r${turn}@0,0`]), { ...OPTIONS, seat: 0 }).moves[0],
    );
    expect(judged.map(({ loss }) => loss)).toEqual([0, 0]);
    expect(formatMove(judged[1].best.move)).toBe('1r4@0,0');
  });

  it('finds the mistakes of careless play, and takes noise for none', { tags: 'slow' }, () => {
    const mistakes = (choose) =>
      [1, 2, 3, 4].flatMap((seed) => {
        const game = new Game({ players: 2, seed });
        while (!game.result) game.play(choose(game.view(game.turn)));
        return [0, 1].flatMap((seat) =>
          reviewRound(game, { ...OPTIONS, seat }).moves.filter(({ loss }) => loss),
        );
      }).length;
    expect(mistakes((view) => chooseMove(view, { level: 'easy', seed: 1 }))).toBeGreaterThan(15);
    expect(
      mistakes((view) => chooseMove(view, { level: 'expert', seed: 1, playouts: 4000 })),
    ).toBeLessThanOrEqual(1);
  });

  it('is the same for two rounds that differ only in hidden tiles', () => {
    const review = (hidden, reserve) =>
      reviewRound(
        played({ board: '1r0@0,0', hands: ['112P', hidden], reserve, turn: 1 }, [
          'draw',
          '1r3@1,0',
          'draw',
          '1r0@2,0',
        ]),
        {
          ...OPTIONS,
          seat: 0,
        },
      );
    expect(review('234', '56CP')).toEqual(review('666', '23P1'));
  });

  it('gives the chance at the deal before any move, and with the smallest budget', () => {
    for (const seat of [0, 1]) {
      const { startChance, moves } = reviewRound(new Game({ players: 2, seed: 1 }), { ...OPTIONS, seat });
      expect([startChance > 0 && startChance < 1, moves]).toEqual([true, []]);
    }
    const { moves } = reviewRound(playedGame({ players: 2, seed: 1 }), { seat: 1, seed: 1, playouts: 1 });
    expect(new Set(moves.map(({ loss }) => loss))).toEqual(new Set([0]));
  });

  it('is the same on workers, with a progress that rises to 1, even if the game goes on meanwhile', async () => {
    const game = playedGame({ players: 2, seed: 2 }, 6);
    const plain = reviewRound(game, { ...OPTIONS, seat: 1 });
    const shares = [];
    const coming = reviewRoundAsync(game, {
      ...OPTIONS,
      seat: 1,
      workers: 2,
      onProgress: (share) => shares.push(share),
    });
    game.undo();
    expect(await coming).toEqual(plain);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares.length > 4, shares.at(-1)]).toEqual([true, 1]);
  });

  it.each([
    [{ seat: 2 }, /seat must be a whole number from 0 to 1/],
    [{}, /seat must be/],
    [{ seat: 0, playouts: 0 }, /playouts/],
    [{ seat: 0, opponents: 'good' }, /opponents/],
    [undefined, /The options/],
  ])('refuses the options %j', (options, words) =>
    expectError(() => reviewRound(new Game({ players: 2 }), options), 'bad-option', words),
  );

  it('refuses what is not a game', () =>
    expectError(() => reviewRound({}, { seat: 0 }), 'bad-option', /a Game/));
});

it('a move that is not legal cannot be judged', async () => {
  const move = { kind: 'draw' };
  await expect(judgeMoveAsync(Game.fromSetup(THREAT).view(0), move)).rejects.toMatchObject({
    code: 'must-lay',
  });
});
