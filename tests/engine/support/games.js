// Random rules, setups and rounds for the property tests.
import fc from 'fast-check';
import { expect } from 'vitest';
import { formatMove, Game, HexacodoError } from '../../../src/index.js';
import { seededRandom, shuffle } from '../../../src/random.js';
import { BOX, writeTile } from '../reference/rules.js';

export const asText = (moves) => moves.map(formatMove).sort();
export const check = (property, numRuns) => fc.assert(property, { seed: 2026, numRuns });

const edges = (values) => fc.array(fc.constantFrom(...values), { minLength: 6, maxLength: 6 });
// Few values, so that edges often match and some tiles match in several rotations.
const colours = edges(['red', 'blue', 'green']);
const pips = edges([0, 1, 9]);
const faces = fc.oneof(
  { arbitrary: fc.record({ colours, pips }), weight: 3 },
  fc.record({ colours }),
  fc.record({ pips }),
  fc.constantFrom(...BOX),
);

const tileSets = fc
  .array(fc.record({ faces, penalty: fc.nat(12), spare: fc.nat(3) }), { minLength: 1, maxLength: 8 })
  .map((list) =>
    list.map(({ faces, penalty, spare }, index) => ({
      ...faces,
      series: 'R1DPZ07C'[index],
      copies: Math.floor(64 / list.length) - spare,
      penalty,
    })),
  );

/** Options for `new Game`, over every number of players, every rule option and random tile sets. */
export const gameOptions = fc
  .record({
    players: fc.integer({ min: 2, max: 6 }),
    seed: fc.nat(),
    opener: fc.nat(5),
    contact: fc.constantFrom('all', 'any'),
    draw: fc.constantFrom('forced', 'free'),
    handSize: fc.integer({ min: 2, max: 10 }),
    tiles: fc.oneof(fc.constant(BOX), tileSets),
  })
  .map(({ players, seed, opener, handSize, ...rules }) => {
    const box = rules.tiles.reduce((sum, { copies }) => sum + copies, 0);
    const fitting = Math.min(handSize, Math.floor(box / players));
    return { players, seed, opener: opener % players, rules: { ...rules, handSize: fitting } };
  });

/** Setups that play could not have made: boards in pieces, wrong contacts and tiles out of play. */
export const wildSetups = gameOptions.map(({ players, seed, opener, rules }) => {
  const random = seededRandom(String(seed));
  const box = shuffle([...rules.tiles.map(({ series, copies }) => series.repeat(copies)).join('')], random);
  const cells = shuffle(
    Array.from({ length: 36 }, (_, index) => ({ q: (index % 6) - 3, r: Math.floor(index / 6) - 3 })),
    random,
  );
  const board = cells
    .slice(0, random(10))
    .map((cell) => writeTile({ series: box.pop(), rotation: random(6), ...cell }));
  const take = (count) => box.splice(0, count).join('');
  const hands = Array.from({ length: players }, () => take(1 + random(3)));
  return {
    board: board.join(' '),
    hands,
    reserve: take(random(3)),
    turn: opener,
    passes: random(players),
    rules,
  };
});

/** Plays random legal moves, and yields each one just before it is made. */
export function* randomMoves(game, seed, limit = Infinity) {
  const random = seededRandom(`moves ${seed}`);
  for (let count = 0; count < limit && !game.result; count++) {
    const moves = game.legalMoves();
    const move = moves[random(moves.length)];
    yield move;
    game.play(move);
  }
}

export function playedGame(options, limit) {
  const game = new Game(options);
  Array.from(randomMoves(game, options.seed, limit));
  return game;
}

/** Expects a `HexacodoError` with this code, whose message has the given words. */
export function expectError(action, code, words) {
  let error;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(HexacodoError);
  expect(error.code, error.message).toBe(code);
  expect(error.message).toMatch(words);
}
