// @module-tag slow
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Game, simulate } from '../../src/index.js';
import { emptyTable } from '../../src/position.js';
import { resolveRules } from '../../src/rules.js';
import { playRandomRounds } from '../../src/wasm/simulate.js';
import { check, expectError, gameOptions, playedGame } from './support/games.js';

describe('simulate', () => {
  it.each([
    [2, 0.809, 18.5],
    [3, 0.806, 23.4],
    [4, 0.856, 29.6],
    [6, 0.935, 43.1],
  ])('agrees with the known figures for %i players', (players, openerWins, turns) => {
    const rounds = 100_000;
    const totals = simulate({ players, rounds, seed: 1 });
    expect(Math.abs(totals.wins[0] / rounds - openerWins)).toBeLessThan(0.006);
    expect(Math.abs(totals.turns / rounds - turns)).toBeLessThan(0.15);
  });

  it.each([
    ['free draws', { draw: 'free', handSize: 3 }],
    ['one contact', { contact: 'any', handSize: 2 }],
    [
      'blocked rounds',
      {
        handSize: 3,
        tiles: new Game({ players: 2 }).rules.tiles.slice(3, 7).map((tile) => ({ ...tile, copies: 2 })),
      },
    ],
  ])('agrees with random games played move by move, with %s', (_, rules) => {
    const games = Array.from({ length: 3000 }, (_, seed) => playedGame({ players: 2, seed, rules }));
    const totals = simulate({ players: 2, rounds: 100_000, seed: 1, rules });
    const expectMean = (total, measure) => {
      const values = games.map(measure).map(Number);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
      expect(Math.abs(total / 100_000 - mean)).toBeLessThan(4 * Math.sqrt(variance / values.length) + 0.001);
    };
    expectMean(totals.turns, (game) => game.history.length);
    expectMean(totals.blocked, (game) => game.result.blocked);
    expectMean(totals.wins[1], (game) => game.result.winners.includes(1));
  });

  it('plays the very same rounds with and without its fast paths', () => {
    check(
      fc.property(gameOptions, ({ players, rules, seed }) => {
        const table = emptyTable(players, resolveRules(rules));
        expect(playRandomRounds(table, 200, [seed, 1])).toEqual(
          playRandomRounds(table, 200, [seed, 1], true),
        );
      }),
      100,
    );
  });

  it('keeps its signature, which no speed-up may change', () => {
    expect(simulate({ players: 4, rounds: 200_000, seed: 'signature' }).turns).toMatchInlineSnapshot(
      `5914116`,
    );
  });

  it('refuses a bad number of rounds', () => {
    expect(simulate({ players: 2, rounds: 0 })).toEqual({ wins: [0, 0], turns: 0, blocked: 0 });
    for (const rounds of [-1, 1.5, NaN, Infinity, '3']) {
      expectError(() => simulate({ players: 2, rounds }), 'bad-option', /rounds must be/);
    }
  });
});

it('Wasm memory does not grow with games, rounds or hints', async () => {
  vi.resetModules();
  const { Instance } = WebAssembly;
  const instances = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module) {
    return new Instance(module);
  });
  const engine = await import('../../src/index.js');
  engine.simulate({ players: 2, rounds: 1 });
  const { memory } = instances.mock.results[0].value.exports;
  const size = memory.buffer.byteLength;

  engine.simulate({ players: 6, rounds: 100_000 });
  for (let seed = 0; seed < 3000; seed++)
    engine.hint(new engine.Game({ players: 4, seed }).view(0), { playouts: 8 });
  expect([instances.mock.calls.length, memory.buffer.byteLength]).toEqual([1, size]);
  instances.mockRestore();
});
