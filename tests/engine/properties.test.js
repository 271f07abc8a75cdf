import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkPlacement,
  formatMove,
  formatRecord,
  Game,
  legalMoves,
  parseMove,
  parseRecord,
  perft,
} from '../../src/index.js';
import { contacts, mayLie, readBoard, SlowGame, writeTile } from './reference/rules.js';
import { asText, check, gameOptions, playedGame, randomMoves, wildSetups } from './support/games.js';

const sorted = (letters) => [...letters].sort().join('');
const allTiles = ({ board, hands, reserve }) =>
  sorted(
    readBoard(board)
      .map(({ series }) => series)
      .join('') +
      hands.join('') +
      reserve,
  );

function followRound(game, seed) {
  const slow = new SlowGame(game.toSetup());
  const tiles = allTiles(game.toSetup());
  for (const move of randomMoves(game, seed)) {
    const setup = game.toSetup();
    expect(asText(game.legalMoves())).toEqual(slow.legalMoves());
    expect(legalMoves(game.view(game.turn))).toEqual(game.legalMoves());
    expect(setup.hands.map(sorted)).toEqual(slow.hands.map(sorted));
    expect(setup).toMatchObject({ reserve: slow.reserve, turn: slow.turn, passes: slow.passes });
    expect(allTiles(setup)).toBe(tiles);
    slow.play(formatMove(move));
  }
  expect(game.result).toEqual(slow.result);
}

describe('beside the slow implementation', () => {
  it('a dealt round has the same moves and result, and no tile is lost or made', () => {
    check(
      fc.property(gameOptions, (options) => followRound(new Game(options), options.seed)),
      60,
    );
  });

  it('so does a round from a setup that play could not have made', () => {
    check(
      fc.property(wildSetups, (setup) => followRound(Game.fromSetup(setup), 0)),
      150,
    );
  });

  it('perft counts the same', () => {
    check(
      fc.property(wildSetups, (setup) => {
        const game = Game.fromSetup(setup);
        const depth = game.legalMoves().length < 5 ? 3 : 2;
        expect(perft(game, depth)).toBe(new SlowGame(setup).perft(depth));
      }),
      40,
    );
  });

  it('a placement gets the same verdict, with the same failing edges', () => {
    const near = fc.integer({ min: -3, max: 3 });
    check(
      fc.property(wildSetups, near, near, fc.nat(5), ({ board, hands, rules }, q, r, rotation) => {
        const tile = { series: hands[0][0], rotation, q, r };
        const verdict = checkPlacement(board, writeTile(tile), rules);
        expect(verdict.ok).toBe(mayLie(readBoard(board), tile, rules));
        if (verdict.code !== 'mismatch') return;
        expect(verdict.edges).toEqual(
          contacts(readBoard(board), tile, rules.tiles).filter(({ differs }) => differs),
        );
        expect(verdict.message).not.toMatch(/undefined/);
      }),
      1500,
    );
  });

  it('a draw or a pass is accepted exactly when it is legal', () => {
    check(
      fc.property(wildSetups, fc.constantFrom('draw', 'pass'), (setup, move) => {
        expect(Game.fromSetup(setup).check(move).ok).toBe(new SlowGame(setup).legalMoves().includes(move));
      }),
      400,
    );
  });
});

describe('any round', () => {
  it('is restored by undo, move by move', () => {
    check(
      fc.property(gameOptions, (options) => {
        const game = new Game(options);
        const before = Array.from(randomMoves(game, options.seed), () => game.toSetup());
        while (before.length) {
          game.undo();
          expect(game.toSetup()).toEqual(before.pop());
          expect(game.result).toBeUndefined();
        }
      }),
      40,
    );
  });

  it('comes back whole from a save, a record and a setup', () => {
    const games = fc.oneof(
      fc.tuple(gameOptions, fc.nat(70)).map(([options, length]) => playedGame(options, length)),
      wildSetups.map((setup) => Game.fromSetup(setup)),
    );
    check(
      fc.property(games, (game) => {
        const record = formatRecord(game);
        expect(encodeURIComponent(record)).toBe(record);
        for (const opened of [Game.fromJSON(JSON.parse(JSON.stringify(game))), parseRecord(record)]) {
          expect(opened.toJSON()).toEqual(game.toJSON());
          expect(opened.view(1)).toEqual(game.view(1));
        }
        expect(Game.fromSetup(game.toSetup()).toSetup()).toEqual(game.toSetup());
        for (const { move } of game.history) expect(parseMove(formatMove(move))).toEqual(move);
      }),
      150,
    );
  });
});
