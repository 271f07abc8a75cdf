import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseMove, formatMove, Game, hint } from '../../../src/index.js';
import { runSearch } from '../../../src/search/search.js';
import { rankMoves } from '../../../src/solver/halving.js';
import { readQuery } from '../../../src/solver/query.js';
import { playoutsOf } from '../../../src/solver/tally.js';
import { BOX, SlowGame } from '../reference/rules.js';
import { check, expectError, gameOptions, playedGame, wildSetups } from '../support/games.js';

const viewOf = (setup) => Game.fromSetup(setup).view(setup.turn ?? 0);

describe('a hint', () => {
  it('is legal and keeps to its budget, for any players, rules, tiles and position', { tags: 'slow' }, () => {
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
    expect(wins).toMatchInlineSnapshot(`44094`);
  });
});

describe('the chances of a hint', () => {
  const view = playedGame({ players: 2, seed: 3 }, 3).view(1);
  const chance = (opponents) => hint(view, { seed: 1, opponents }).candidates[0].winRate;

  it('are better against a casual seat than against a skilled one', () =>
    expect(chance('casual')).toBeGreaterThan(chance('skilled') + 0.05));

  it('take one style for all, or one for each seat, whatever is said of the seat itself', () => {
    for (const own of ['skilled', 'unknown', undefined])
      expect(chance(['casual', own])).toBe(chance('casual'));
    expect(chance('unknown')).toBe(chance(undefined));
  });

  it('lie within their margin of a far longer search, nine times in ten', { tags: 'slow' }, () => {
    const truth = hint(view, { seed: 0, playouts: 100_000 }).candidates;
    const misses = Array.from({ length: 60 }, (_, seed) => hint(view, { seed, playouts: 600 }).candidates)
      .map((candidates) => candidates.find(({ move }) => formatMove(move) === formatMove(truth[0].move)))
      .map(({ winRate, margin }) => Math.abs(winRate - truth[0].winRate) / margin);
    expect(misses.filter((miss) => miss > 1).length).toBeLessThanOrEqual(6);
    // Nor are the margins far wider than they need be.
    expect(misses.filter((miss) => miss > 0.5).length).toBeGreaterThan(6);
  });
});

describe('an ending in which nothing is hidden', () => {
  const forcesWin = (game, seat) => {
    if (game.result) return game.result.winners.includes(seat);
    const wins = (move) => forcesWin(game.copy().play(move), seat);
    return game.turn === seat ? game.legalMoves().some(wins) : game.legalMoves().every(wins);
  };

  it('is played and rated as the slow implementation solves it', () => {
    let decisive = 0;
    for (let seed = 0; decisive < 6; seed++) {
      const game = playedGame({ players: 2, seed, rules: { handSize: 4 } }, 3);
      const { board, hands, turn } = game.toSetup();
      if (hands.join('').length > 5) continue;
      const inPlay = [...hands.join(''), ...board.split(' ').map((tile) => tile[0])];
      const tiles = BOX.map((tile) => ({
        ...tile,
        copies: inPlay.filter((letter) => letter === tile.series).length,
      }));
      const setup = { board, hands, turn, rules: { tiles } };
      const { candidates } = hint(viewOf(setup), { seed, playouts: 100, opponents: 'skilled' });
      const truth = candidates.map(({ move }) =>
        Number(forcesWin(new SlowGame(setup).play(formatMove(move)), turn)),
      );
      expect(candidates.map(({ winRate }) => winRate)).toEqual(truth);
      expect(truth[0]).toBe(Math.max(...truth));
      decisive += new Set(truth).size - 1;
    }
  });
});

describe('the expert', () => {
  it('stops early when one move is clearly best', () => {
    const view = { seat: 0, turn: 0, board: '1r0@0,0 Cr3@1,0', hand: '11', handSizes: [2, 1] };
    const tallies = runSearch((lanes) => rankMoves(readQuery(view, { seed: 1, playouts: 9000 }), lanes));
    expect(tallies.reduce((sum, tally) => sum + playoutsOf(tally), 0)).toBeLessThanOrEqual(3000);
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

  it.each([
    ['expert', /opponents must be "unknown" or "casual" or "skilled", not "expert"/],
    [['casual'], /a style for each seat, must be a list of 2, not a list of 1/],
    [['casual', null], /opponents\[1\]/],
  ])('the opponents %j', (opponents, words) =>
    expectError(() => hint(view, { opponents }), 'bad-option', words),
  );

  it('an unknown level', () =>
    expectError(() => chooseMove(view, { level: 'hard' }), 'bad-option', /not "hard"/));
});
