// The rounds and the puzzles that several pictures share.
import { Game, generatePuzzle, legalMoves } from '../../dist/index.js';

/** The legal move nearest to the middle, sparing the jokers. It keeps the table small and low, so its tiles are large in a picture. */
export function tidyMove(view) {
  const costOf = ({ series, q = 0, r = 0 }) => Math.hypot(q + r / 2, 1.5 * r) + (/[PC]/.test(series) ? 1 : 0);
  return legalMoves(view).sort((one, other) => costOf(one) - costOf(other))[0];
}

/** A round after some tidy moves. */
export function roundAfter(moves, { players = 2, seed }) {
  const game = new Game({ players, seed });
  while (game.history.length < moves) game.play(tidyMove(game.view(game.turn)));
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
    const move = tidyMove(await board.evaluate(({ game }) => game.view(0)));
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
