import { describe, expect, it } from 'vitest';
import { formatMove, Game, legalMoves, perft } from '../../src/index.js';
import positions from '../conformance/positions.json';
import rounds from '../conformance/rounds.json';

const asText = (moves) => moves.map(formatMove).sort().join(' ');

describe.each(positions)('position %#', (row) => {
  const game = Game.fromSetup(row.setup);

  it('has the listed legal moves, for the game and for the view', () => {
    expect(asText(game.legalMoves())).toBe(row.legalMoves);
    expect(asText(legalMoves(game.view(game.turn)))).toBe(row.legalMoves);
  });

  it('has the listed perft counts', () => {
    expect([1, 2, 3].map((depth) => perft(game, depth))).toEqual(row.perft);
  });
});

it.each(rounds)('round %# ends on its last move with the listed result', (row) => {
  const game = Game.fromSetup(row.setup);
  for (const move of row.moves.split(' ')) {
    expect(game.result).toBeUndefined();
    game.play(move);
  }
  expect(game.result).toEqual(row.result);
  expect(game.legalMoves()).toEqual([]);
});
