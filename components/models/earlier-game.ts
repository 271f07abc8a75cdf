import type { Game } from '../../src/game.js';

/** A copy of a game as it stood after its first `turns` turns. */
export function gameAfter(game: Game, turns: number): Game {
  const earlier = game.clone();
  for (let left = game.history.length; left > turns; left--) earlier.undo();
  return earlier;
}
