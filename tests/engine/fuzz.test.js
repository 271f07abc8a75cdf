// Damaged input must get a right answer or a HexacodoError, and leave the engine working.
// `npm run fuzz` makes many more cases, and FUZZ_SEED makes other ones.
// @module-tag slow
import { afterEach, expect, it } from 'vitest';
import * as engine from '../../src/index.js';
import { openLink, sealLink } from '../../src/notation/link.js';
import { seededRandom } from '../../src/random.js';
import { mayLie, readBoard, SlowGame } from './reference/rules.js';
import { damage, damageText } from './support/damage.js';
import { asText, playedGame } from './support/games.js';

const { checkPlacement, formatMove, formatRecord, Game, HexacodoError, hint, Match, parseMove, parseRecord } =
  engine;
const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const RECORD = { kind: 'r', version: 1 };

const games = Array.from({ length: 24 }, (_, seed) => {
  const tiles = engine.defaultTiles().slice(seed % 5 ? 0 : 2);
  const rules = { contact: seed % 3 ? 'all' : 'any', draw: seed % 4 ? 'forced' : 'free', handSize: 4, tiles };
  return playedGame({ players: 2 + (seed % 5), seed, rules }, seed % 12);
});
const match = new Match({ players: 3, seed: 1, rounds: 5 });
match.addRound({ hands: ['12', '', 'PC'] });

function expectSound(game) {
  const slow = new SlowGame(game.toSetup());
  expect(asText(game.legalMoves())).toEqual(slow.legalMoves());
  expect(game.result).toEqual(slow.result);
}

function expectSoundMatch(opened) {
  expect(Match.fromJSON(opened.toJSON()).totals).toEqual(opened.totals);
  if (!opened.over) expectSound(opened.nextRound());
}

/** For each target: good arguments, the call, and what must hold of an answer. */
const TARGETS = {
  'a move': (game) => [
    [formatMove(game.history[0]?.move ?? { kind: 'draw' })],
    parseMove,
    (move) => expect(parseMove(formatMove(move))).toEqual(move),
  ],
  'a move in a game': (game) => [
    [game.legalMoves()[0]],
    (move) => {
      const next = game.clone();
      next.play(move);
      return next;
    },
    expectSound,
  ],
  'the options of a game': (game) => [
    [{ players: 3, seed: 1, opener: 1, rules: game.rules }],
    (options) => new Game(options),
    expectSound,
  ],
  'a setup': (game) => [[game.toSetup()], Game.fromSetup, expectSound],
  'a saved game': (game) => [[game.toJSON()], Game.fromJSON, expectSound],
  'the text of a saved game': (game) => [[JSON.stringify(game)], Game.fromJSON, expectSound],
  'a saved match': () => [[match.toJSON()], Match.fromJSON, expectSoundMatch],
  'a record': (game) => [
    [formatRecord(game)],
    parseRecord,
    (opened) => expect(opened.toJSON()).toEqual(game.toJSON()),
  ],
  'the fields of a record': (game, random) => [
    [],
    () => parseRecord(sealLink(RECORD, [damageText(openLink(RECORD, formatRecord(game)).join('.'), random)])),
    expectSound,
  ],
  'a placement': (game) => [
    [game.toSetup().board, '1r3@1,0', game.rules],
    checkPlacement,
    (verdict, [board, move, rules]) => {
      const setup = Game.fromSetup({ board, hands: ['', ''], rules }).toSetup();
      const tile = typeof move === 'string' ? parseMove(move) : move;
      expect(verdict.ok).toBe(mayLie(readBoard(setup.board), tile, setup.rules));
    },
  ],
  'a view, for a deal': (game) => [[game.view(1), { seed: 1 }], Game.fromView, expectSound],
  'a view, for a hint': (game) => [
    [game.view(game.turn)],
    (view) => hint(view, { seed: 1, playouts: 12 }),
    ({ move }, [view]) =>
      expect(new SlowGame(Game.fromView(view).toSetup()).legalMoves()).toContain(formatMove(move)),
  ],
  'the options of a simulation': (game) => [
    [{ players: 2, seed: 1, rules: game.rules }],
    (options) => engine.simulate(options && { ...options, rounds: 5 }),
    ({ wins }) => expect(wins.reduce((sum, each) => sum + each)).toBeGreaterThanOrEqual(5),
  ],
};

it.each(Object.keys(TARGETS))('%s', { timeout: 120_000 + 20 * RUNS }, (name) => {
  const random = seededRandom(`${name} ${process.env.FUZZ_SEED ?? 1}`);
  let refused = 0;
  for (let run = 0; run < RUNS; run++) {
    const [good, call, verify] = TARGETS[name](games[random(games.length)], random);
    const chosen = random(good.length);
    const args = good.map((value, index) => (index === chosen ? damage(value, random) : value));
    let answer;
    try {
      answer = call(...args);
    } catch (error) {
      if (!(error instanceof HexacodoError)) throw new Error(`Case ${run} threw ${error}`, { cause: error });
      refused++;
      continue;
    }
    verify(answer, args);
  }
  // A fuzzer that only ever met one outcome would prove little.
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(RUNS);
  if (process.env.FUZZ_RUNS) console.log(`${name}: ${RUNS - refused} answered, ${refused} refused`);
});

const stateOfHealth = () => [
  engine.perft(games[7], 2),
  hint(games[2].view(games[2].turn), { seed: 1, playouts: 99 }),
];
const healthy = stateOfHealth();
afterEach(() => expect(stateOfHealth()).toEqual(healthy));
