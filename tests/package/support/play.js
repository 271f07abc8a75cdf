// Plays with real clicks. `within` is a page, or the locator of one element.
import { expect } from 'vitest';
import { legalMoves, solvePuzzle } from '../../../dist/index.js';
import { partsOf } from './browser.js';

export const eventually = (read) => expect.poll(read);

/** The table takes the taps on its cells, so Playwright would find them covered. */
export async function lay(within, { series, q, r }) {
  const stack = within.locator(`[part~="hand-tile"][part~="series-${series}"]:not([aria-disabled])`).first();
  if (!(await stack.getAttribute('part')).includes('selected')) await stack.click();
  await within.locator(`[part~="target"][data-cell="${q},${r}"]`).click({ force: true });
  await within.locator(`[part~="tile"][data-cell="${q},${r}"]`).waitFor();
}

/** Plays the first seat's turns, to the end of the round. */
export async function finishRound(board) {
  const viewOf = () => board.evaluate(({ game }) => game.view(0));
  for (;;) {
    await eventually(() => viewOf().then(({ turn, result }) => turn === 0 || !!result)).toBe(true);
    const view = await viewOf();
    if (view.result) return partsOf(board, 'results').waitFor();
    const [move] = legalMoves(view);
    if (move.kind === 'place') await lay(board, move);
    else {
      // A press that follows the last one too closely is dropped, as half of a double press.
      await eventually(async () => {
        if ((await viewOf()).history.length > view.history.length) return true;
        await partsOf(board, 'draw-button').click({ timeout: 2000 });
        await board.page().waitForTimeout(600);
      }).toBe(true);
    }
  }
}

export async function solveShownPuzzle(element) {
  await partsOf(element, 'hand-tile').first().waitFor();
  const puzzle = await element.evaluate(({ puzzle }) => puzzle);
  for (const move of solvePuzzle(puzzle).solutions[0]) await lay(element, move);
  await partsOf(element, 'next-button').waitFor();
}
