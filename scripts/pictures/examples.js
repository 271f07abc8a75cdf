// The rounds and the puzzles that several pictures share.
import { Game, generatePuzzle, legalMoves } from '../../dist/index.js';
import { part } from './actions.js';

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
export async function showRound(page, game) {
  await part(page, 'hand-tile').first().waitFor();
  await page.locator('hexacodo-board').evaluateAll((boards, saved) => {
    // The site has no global, so the class `Game` comes from the board's own round.
    for (const board of boards) board.game = board.game.constructor.fromJSON(saved);
  }, game.toJSON());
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
