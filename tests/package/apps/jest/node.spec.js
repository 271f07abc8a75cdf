const { expect, test } = require('@jest/globals');
const engine = require('hexacodo');

const { formatMove, Game, hint, hintAsync } = engine;

test.each([
  ['hexacodo/board', 'HexacodoBoard'],
  ['hexacodo/elements', 'HexacodoPuzzle'],
  ['hexacodo/room', 'HexacodoRoom'],
  ['hexacodo/online', 'joinRoom'],
])('%s has %s', (entry, name) => {
  expect(typeof require(entry)[name]).toBe('function');
});

test.each([0, 1])('gives a hint with %i workers', async (workers) => {
  const view = new Game({ players: 2, seed: 7 }).view(0);
  const options = { seed: 1, playouts: 500 };
  expect(formatMove((await hintAsync(view, { ...options, workers })).move)).toBe(
    formatMove(hint(view, options).move),
  );
});

test('reads back a game and a set', () => {
  const game = new Game({ players: 2 });
  game.play(game.legalMoves()[0]);
  expect(Game.fromJSON(game.toJSON()).moves).toStrictEqual(game.moves);
  const set = { title: 'Zoé', puzzles: [engine.generatePuzzle({ kind: 'fill', level: 1, seed: 7 })] };
  expect(engine.parsePuzzleSet(engine.formatPuzzleSet(set)).title).toBe('Zoé');
});

test('runs the arena', async () => {
  const bots = [(view) => engine.legalMoves(view)[0], 'easy'];
  expect(await require('hexacodo/arena').arena({ bots, rounds: 2, workers: 1 })).toMatchObject({ rounds: 2 });
});

test.each(['hexacodo', 'hexacodo-board', 'hexacodo-teaching', 'hexacodo-online'])(
  'the classic script %s.js loads, and sets its global only in a page',
  (name) => {
    delete globalThis.Hexacodo;
    require(`hexacodo/dist/${name}.js`);
    expect(typeof globalThis.Hexacodo?.Game).toBe(globalThis.document ? 'function' : 'undefined');
  },
);
