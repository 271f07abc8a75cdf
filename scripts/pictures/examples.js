// The rounds and the puzzles that several pictures share.
import { chooseMove, Game, generatePuzzle } from '../../dist/index.js';

/** A round after some moves of the medium bot, or at its end. */
export function roundAfter(moves, { players = 2, seed }) {
  const game = new Game({ players, seed });
  while (game.history.length < moves && !game.result)
    game.play(chooseMove(game.view(game.turn), { level: 'medium', seed }));
  return game;
}

/** Gives the round to each board of the page. */
export const showRound = (page, game) =>
  page.locator('hexacodo-board').evaluateAll((boards, saved) => {
    for (const board of boards) board.game = window.Hexacodo.Game.fromJSON(saved);
  }, game.toJSON());

/** Plays for the person on a board that has one bot, which answers each move. Gives the move to make next. */
export async function playTurns(page, turns) {
  const board = page.locator('hexacodo-board');
  for (let turn = 0; ; turn++) {
    await page.waitForFunction(
      (moves) => document.querySelector('hexacodo-board')?.game?.history.length === moves,
      2 * turn,
    );
    const move = chooseMove(await board.evaluate(({ game }) => game.view(0)), { level: 'medium', seed: 1 });
    if (turn === turns) return move;
    await board.evaluate((element, chosen) => element.play(chosen), move);
  }
}

export const HOMEWORK = [
  ['fill', 1],
  ['bridge', 1],
  ['fill', 2],
  ['win', 1],
  ['bridge', 2],
  ['win', 2],
].map(([kind, level]) => generatePuzzle({ kind, level, seed: 3 }));

export const PUPILS = ['Adam', 'Inès', 'Léa', 'Noé', 'Tom', 'Zoé'];
