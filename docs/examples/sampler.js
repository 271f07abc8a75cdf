// A bot that tries each move on a few possible deals, and plays the one that wins most.
import { chooseMove, Game, legalMoves } from 'hexacodo';

const DEALS = 4;

export default function sampler(view) {
  const moves = legalMoves(view);
  const wins = moves.map(() => 0);
  for (let seed = 0; seed < DEALS && moves.length > 1; seed++) {
    const deal = Game.fromView(view, { seed });
    moves.forEach((move, index) => {
      const game = deal.clone();
      game.play(move);
      while (!game.result) game.play(chooseMove(game.view(game.turn), { level: 'medium', seed }));
      if (game.result.winners.includes(view.seat)) wins[index]++;
    });
  }
  return moves[wins.indexOf(Math.max(...wins))];
}
