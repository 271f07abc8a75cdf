import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseMove, formatMove, Game, hint } from '../../../src/index.js';
import { check, expectError, gameOptions, playedGame, wildSetups } from '../support/games.js';

const viewOf = (setup) => Game.fromSetup(setup).view(setup.turn ?? 0);

describe('a hint', () => {
  it('is legal and keeps to its budget, for any players, rules, tiles and position', () => {
    const games = fc.oneof(
      fc.tuple(gameOptions, fc.nat(40)).map(([options, length]) => playedGame(options, length)),
      wildSetups.map((setup) => Game.fromSetup(setup)),
    );
    check(
      fc.property(games, fc.integer({ min: 1, max: 300 }), (game, budget) => {
        fc.pre(!game.result);
        const view = game.view(game.turn);
        const { move, candidates, playouts } = hint(view, { seed: 1, playouts: budget });
        expect(move).toEqual(candidates[0].move);
        expect(playouts).toBeLessThanOrEqual(budget);
        for (const candidate of candidates) {
          expect(game.check(candidate.move).ok).toBe(true);
          expect(candidate.winRate >= 0 && candidate.winRate <= 1).toBe(true);
        }
        for (const level of ['easy', 'medium'])
          expect(game.check(chooseMove(view, { level, seed: 1 })).ok).toBe(true);
        expect(chooseMove(view, { level: 'expert', seed: 1, playouts: budget })).toEqual(move);
      }),
      300,
    );
  });

  it('is the same for two rounds that differ only in hidden tiles, draws included', () => {
    const play = (hidden, reserve) => {
      const game = Game.fromSetup({ board: '1r0@0,0', hands: ['112P', hidden], reserve, turn: 1 });
      for (const move of ['draw', '1r3@1,0', 'draw']) game.play(move);
      return game.view(0);
    };
    const [one, other] = [play('234', '56CP'), play('666', '23P1')];
    expect(one).toEqual(other);
    expect(hint(one, { seed: 3 })).toEqual(hint(other, { seed: 3 }));
  });

  it('shuts out the last tile of a seat that could otherwise go out', () => {
    // Only the middle cell beside the joker closes the other two.
    const board = '1r0@0,0 Cr3@1,0';
    const tiles = new Game({ players: 2 }).rules.tiles.map((tile) => ({
      ...tile,
      copies: { 1: 3, 2: 1, C: 1 }[tile.series] ?? 0,
    }));
    const { move, candidates } = hint(viewOf({ board, hands: ['11', '2'], rules: { tiles } }), { seed: 1 });
    expect(formatMove(move)).toBe('1r0@2,0');
    expect(candidates.map(({ winRate }) => winRate)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  it('leaves the lower score when every move loses', () => {
    // The other seat can hold only a 1, and the far tile keeps a place for it whatever is laid.
    const tiles = new Game({ players: 2 }).rules.tiles.map((tile) => ({
      ...tile,
      copies: { 1: 4, P: 1, C: 1 }[tile.series] ?? 0,
    }));
    const view = viewOf({ board: '1r0@0,0 1r0@9,0', hands: ['1PC', '1'], rules: { tiles } });
    expect(hint(view, { seed: 1 })).toMatchObject({
      move: { series: 'C' },
      reason: { code: 'sheds-joker', count: 10 },
    });
  });

  it('merges the opening moves that only turn the board', () => {
    const series = (setup) =>
      hint(viewOf(setup), { playouts: 100 })
        .candidates.map(({ move }) => move.series)
        .sort();
    expect(series({ hands: ['1135P', '22'] })).toEqual(['1', '3', '5', 'P']);
    expect(series({ board: '3r2@0,0', hands: ['1135P', '22'] })).toEqual(['3', 'P']);
  });

  it('stops at its playouts when they run out before its time, with the same answer', () => {
    const view = playedGame({ players: 2, seed: 1 }, 4).view(0);
    expect(hint(view, { seed: 1, playouts: 5000, ms: 600_000 })).toEqual(
      hint(view, { seed: 1, playouts: 5000 }),
    );
  });

  it('tries every move once even when its time is already up', () => {
    const { candidates, playouts } = hint(playedGame({ players: 2, seed: 1 }, 4).view(0), { ms: 1e-6 });
    expect(candidates.every((candidate) => candidate.playouts > 0)).toBe(true);
    expect(playouts).toBeLessThan(1000);
  });

  it('keeps its signature, which no speed-up may change', () => {
    const wins = [2, 3, 4, 5, 6]
      .map((players) => playedGame({ players, seed: 'signature' }, 2 * players).view(0))
      .flatMap((view) => hint(view, { seed: 'signature', playouts: 10_000 }).candidates)
      .reduce((sum, { winRate, playouts }) => sum + Math.round(winRate * playouts), 0);
    expect(wins).toMatchInlineSnapshot(`44926`);
  });
});

describe('the bots that do not search', () => {
  const view = viewOf({ board: 'Cr0@0,0', hands: ['1222C', '3'], rules: { draw: 'free' }, reserve: '4' });
  const choices = (level) =>
    new Set(Array.from({ length: 30 }, (_, seed) => chooseMove(view, { level, seed }).series));

  it('medium keeps its jokers and lays its longest series', () =>
    expect(choices('medium')).toEqual(new Set('2')));
  it('easy spends its jokers first', () => expect(choices('easy')).toEqual(new Set('C')));
});

describe('the solver refuses', () => {
  const view = { seat: 0, turn: 0, board: '1r0@0,0', hand: '12', handSizes: [2, 3] };

  it.each([
    [{ turn: 1 }, 'not-your-turn', /seat 0.*seat 1/],
    [{ handSizes: [2, 0] }, 'round-over', /over/],
    [{ passes: 2 }, 'round-over', /over/],
    [{ handSizes: [3, 3] }, 'bad-view', /The hand has 2 tiles, and handSizes\[0\] says 3/],
    [{ handSizes: [2, 62] }, 'bad-view', /65 tiles, and the box has 64/],
    [{ reserveSize: 59 }, 'bad-view', /reserveSize must be a whole number from 0 to 58/],
    [{ hand: '11111111', handSizes: [8, 1] }, 'bad-view', /9 tiles of series 1/],
    [{ seat: 2 }, 'bad-view', /seat/],
    [{ history: [{ seat: 0 }] }, 'bad-notation', /history\[0\]/],
  ])('a view with %j', (change, code, words) => expectError(() => hint({ ...view, ...change }), code, words));

  it.each([
    { playouts: -1 },
    { playouts: NaN },
    { playouts: '9' },
    { playouts: 1e8 },
    { ms: -1 },
    { ms: NaN },
    { ms: 1e9 },
  ])('the budget %o', (options) =>
    expectError(() => hint(view, options), 'bad-option', Object.keys(options)[0]),
  );

  it('an unknown level', () =>
    expectError(() => chooseMove(view, { level: 'hard' }), 'bad-option', /not "hard"/));
});
