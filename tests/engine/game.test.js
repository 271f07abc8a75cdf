import { describe, expect, it } from 'vitest';
import { checkPlacement, defaultTiles, Game, hint, legalMoves, perft } from '../../src/index.js';
import { beside, BOX, placements, readBoard, SIX, SlowGame, writeTile } from './reference/rules.js';
import { asText, expectError, playedGame, randomMoves } from './support/games.js';

describe('a placement', () => {
  it.each([
    [
      'the colour matches but the pips do not',
      '1r0@0,0',
      '2r3@1,0',
      'pips',
      'The blue edge has 3 pips, and the tile to its west shows 2.',
    ],
    [
      'the pips match but the colour does not',
      '1r0@0,0',
      '2r4@1,0',
      'colour',
      'The edge is red, and the tile to its west shows blue.',
    ],
    [
      'neither matches',
      '1r0@0,0',
      '1r4@1,0',
      'both',
      'The edge is red with 1 pip, and the tile to its west shows blue with 2.',
    ],
    ['the two jokers meet', 'Pr0@0,0', 'Cr3@1,0', 'nothing-shared', /share nothing/],
  ])('is refused when %s', (_, board, move, differs, message) => {
    const verdict = checkPlacement(board, move);
    expect(verdict).toMatchObject({
      code: 'mismatch',
      edges: [{ direction: 4, neighbour: { q: 0, r: 0 }, differs }],
    });
    expect(verdict.message).toMatch(message);
  });

  it('needs every contact under "all", and one under "any"', () => {
    const board = '1r0@0,0 1r3@1,0';
    expect(checkPlacement(board, '1r3@0,1')).toMatchObject({ ok: false, edges: [{ direction: 0 }] });
    expect(checkPlacement(board, '1r3@0,1', { contact: 'any' })).toEqual({ ok: true });
  });
});

describe('an illegal move', () => {
  const setup = { board: '1r0@0,0', hands: ['12', '3'], reserve: '4' };
  it.each([
    ['mismatch', '2r3@1,0', setup, /3 pips/],
    ['occupied', '1r0@0,0', setup, /already a tile on 0,0/],
    ['no-contact', '1r3@2,0', setup, /touch no other/],
    ['out-of-range', '1r3@1,259', setup, /more than 127 steps/],
    ['not-in-hand', 'Cr3@1,0', setup, /no tile of series C/],
    ['not-in-hand', 'Zr3@1,0', setup, /no tile of series Z/],
    ['must-lay', 'draw', setup, /can lay/],
    ['must-lay', 'pass', { ...setup, rules: { draw: 'free' } }, /can lay/],
    ['must-lay', 'draw', { ...setup, board: '', rules: { draw: 'free' } }, /can lay/],
    ['must-draw', 'pass', { ...setup, turn: 1 }, /must draw/],
    ['reserve-empty', 'draw', { ...setup, turn: 1, reserve: '' }, /reserve is empty/],
    ['opening-cell', '1r0@1,0', { hands: ['1', '2'] }, /goes on 0,0/],
    ['round-over', '1r3@1,0', { ...setup, hands: ['1', ''] }, /over/],
    ['round-over', 'Zr3@999,0', { ...setup, passes: 2 }, /over/],
  ])('is refused as %s (%s), and changes nothing', (code, move, start, words) => {
    const game = Game.fromSetup(start);
    const before = game.toJSON();
    expect(game.check(move)).toMatchObject({ ok: false, code });
    expectError(() => game.play(move), code, words);
    expect(game.toJSON()).toEqual(before);
  });
});

describe('bad input', () => {
  const hands = ['1', '2'];
  const oneSeries = (series) => ({ players: 2, rules: { tiles: [{ ...BOX[0], copies: 20, ...series }] } });
  it.each([
    [undefined, 'bad-option', /must be an object/],
    [{ players: 7 }, 'bad-option', /players must be a whole number from 2 to 6, not 7/],
    [{ players: '2' }, 'bad-option', /not "2"/],
    [{ players: 2, opener: 2 }, 'bad-option', /opener/],
    [{ players: 2, seed: NaN }, 'bad-option', /seed/],
    [{ players: 2, rules: { contact: 'some' } }, 'bad-option', /"all" or "any", not "some"/],
    [{ players: 2, rules: { handsize: 5 } }, 'bad-option', /"handsize"/],
    [{ players: 2, rules: { handSize: 11 } }, 'bad-option', /handSize/],
    [oneSeries({ copies: 15 }), 'bad-option', /2 hands of 8 need more than the 15 tiles/],
    [oneSeries({ pips: [1, 2] }), 'bad-tiles', /tiles\[0\].pips must be a list of 6/],
    [oneSeries({ colours: Array(6).fill('pink') }), 'bad-tiles', /"pink"/],
    [oneSeries({ colours: undefined, pips: undefined }), 'bad-tiles', /colours, pips or both/],
    [oneSeries({ series: '<' }), 'bad-tiles', /one digit or letter/],
    [
      { players: 2, rules: { tiles: [BOX[6], { ...BOX[7], series: 'p' }] } },
      'bad-tiles',
      /Two series are named "P"/,
    ],
    [{ players: 2, rules: { tiles: BOX.map((tile) => ({ ...tile, copies: 9 })) } }, 'bad-tiles', /not 72/],
  ])('to the constructor: %j', (options, code, words) => expectError(() => new Game(options), code, words));

  it.each([
    [{ hands: ['1'] }, 'bad-setup', /hands must be a list of 2 to 6/],
    [{ hands, board: '1r0@0,0 2r0@0,0' }, 'bad-setup', /two tiles on 0,0/],
    [{ hands, board: '1r0@0,0', reserve: '1111111' }, 'bad-setup', /9 tiles of series 1, and the box has 8/],
    [{ hands, board: '1r0@0,65' }, 'out-of-range', /more than 64 steps/],
    [{ hands, board: '1r0@0,0 draw' }, 'bad-notation', /item 2: "draw" is not a placement/],
    [{ hands: ['1', '27'] }, 'bad-notation', /Hand 1, tile 2: "7" is not a series/],
    [{ hands, turn: 2 }, 'bad-setup', /turn/],
    [{ hands, passes: 3 }, 'bad-setup', /passes/],
  ])('as a setup: %j', (setup, code, words) => expectError(() => Game.fromSetup(setup), code, words));

  it('to the methods', () => {
    const game = new Game({ players: 2 });
    expectError(() => game.undo(), 'nothing-to-undo', /no move/);
    expectError(() => game.view(2), 'bad-option', /seat/);
    expectError(() => game.check({ kind: 'jump' }), 'bad-notation', /"jump"/);
    expectError(() => perft(game, -1), 'bad-option', /depth/);
    expectError(() => perft({}, 1), 'bad-option', /a Game/);
    expectError(() => checkPlacement('', 'draw'), 'bad-notation', /not a placement/);
  });
});

describe('a game', () => {
  it('has the tiles of the box by default', () => expect(defaultTiles()).toEqual(BOX));

  it('takes 7 and "7" as one seed, whoever opens', () => {
    const dealOf = (options) => ({ ...new Game({ players: 3, ...options }).toSetup(), turn: 0 });
    expect(dealOf({ seed: '7', opener: 2 })).toEqual(dealOf({ seed: 7 }));
    expect(dealOf({ seed: 8 })).not.toEqual(dealOf({ seed: 7 }));
    expect(dealOf({})).not.toEqual(dealOf({}));
  });

  it('deals each series to a hand equally often over consecutive seeds', () => {
    const dealt = Array.from({ length: 4000 }, (_, seed) => new Game({ players: 2, seed }).view(0).hand).join(
      '',
    );
    // Four standard deviations.
    for (const { series } of BOX) expect(Math.abs(dealt.split(series).length - 4001)).toBeLessThan(230);
  });

  it('shares nothing with its clones, or with what it takes and gives', () => {
    const tiles = defaultTiles();
    const game = new Game({ players: 2, seed: 1, rules: { tiles } });
    const [move] = game.legalMoves();
    game.play(move);
    const before = JSON.stringify([game, game.view(0)]);
    game.clone().undo();
    move.q = tiles[0].pips[0] = game.rules.tiles[0].copies = game.history[0].move.r = 5;
    game.view(0).rules.tiles.pop();
    game.toSetup().hands.pop();
    expect(JSON.stringify([game, game.view(0)])).toBe(before);
  });

  it('works behind a proxy, as in the state of a framework', () => {
    const game = new Proxy(new Game({ players: 2, seed: 1 }), {});
    game.play(game.legalMoves()[0]);
    expect(game.toJSON().moves).toHaveLength(1);
  });

  it('offers no move to a seat whose turn it is not', () => {
    expect(legalMoves(new Game({ players: 2 }).view(1))).toEqual([]);
  });

  it('counts one sequence of no moves, and none after the end', () => {
    const over = playedGame({ players: 2, seed: 1 });
    expect([perft(over, 0), perft(over, 1)]).toEqual([1, 0]);
  });
});

describe('the board has no edge', () => {
  const tiles = [{ ...BOX[0], copies: 64 }];

  it.each(SIX)('63 tiles go in a straight line in direction %i, from 64 steps out', (direction) => {
    let cell = { q: 0, r: 0 };
    for (let step = 0; step < 64; step++) cell = beside(cell, direction);
    const board = writeTile({ series: '1', rotation: 0, ...cell });
    const game = Game.fromSetup({ board, hands: ['1'.repeat(32), '1'.repeat(31)], rules: { tiles } });
    for (let laid = 1; laid < 63; laid++) {
      cell = beside(cell, direction);
      game.play(writeTile({ series: '1', rotation: (laid % 2) * 3, ...cell }));
    }
    expect(game.result.winners).toEqual([1]);
    game.undo();
    expect(asText(game.legalMoves())).toEqual(new SlowGame(game.toSetup()).legalMoves());
    expect(Game.fromSetup(game.toSetup()).legalMoves()).toEqual(game.legalMoves());
  });

  const scattered = BOX.flatMap(({ series }, row) =>
    Array.from({ length: 8 }, (_, column) =>
      writeTile({ series, rotation: row % 6, q: column * 8 - 28, r: row * 8 - 28 }),
    ),
  );

  it.each(['all', 'any'])('64 scattered tiles are a setup under "%s"', (contact) => {
    const rules = { contact };
    expect(Game.fromSetup({ board: scattered.join(' '), hands: ['', ''], rules }).result.winners).toEqual([
      0, 1,
    ]);
    const last = placements(readBoard(scattered.join(' ')), 'P', rules).at(-1);
    expect(checkPlacement(scattered.join(' '), writeTile(last), rules).ok).toBe(true);

    const setup = { board: scattered.slice(1, -2).join(' '), hands: ['1C', 'C'], rules };
    const game = Game.fromSetup(setup);
    expect(asText(game.legalMoves())).toEqual(new SlowGame(setup).legalMoves());
    expect(game.check(hint(game.view(0), { seed: 1, playouts: 2000 }).move).ok).toBe(true);
  });
});

it('3,000 live games, played in turn, each go as they would alone', { tags: 'slow' }, () => {
  const options = Array.from({ length: 3000 }, (_, seed) => ({
    players: 2 + (seed % 5),
    seed,
    rules: { contact: seed % 2 ? 'all' : 'any', tiles: seed % 3 ? BOX : BOX.toReversed() },
  }));
  const games = options.map((each) => new Game(each));
  const players = games.map((game, seed) => randomMoves(game, seed, 6));
  for (let turn = 0; turn <= 6; turn++) players.forEach((moves) => moves.next());
  expect(games.map((game) => game.toSetup())).toEqual(options.map((each) => playedGame(each, 6).toSetup()));
});
