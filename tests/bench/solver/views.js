import { chooseMove, Game } from '../../../dist/index.js';

/** Every real choice of some rounds between medium bots. */
export function sampleViews(players, rounds) {
  const views = [];
  for (let seed = 0; seed < rounds; seed++) {
    const game = new Game({ players, seed });
    while (!game.result) {
      const view = game.view(game.turn);
      if (game.legalMoves().length > 1) views.push(view);
      game.play(chooseMove(view, { level: 'medium', seed: views.length }));
    }
  }
  return views;
}
