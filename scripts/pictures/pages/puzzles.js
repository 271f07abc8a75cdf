import { formatPuzzle, generatePuzzle } from '../../../dist/index.js';
import { shoot } from '../actions.js';

const puzzle = (kind) =>
  `<hexacodo-puzzle class="fill" puzzle="${formatPuzzle(generatePuzzle({ kind, level: 1, seed: 3 }))}"></hexacodo-puzzle>`;

export default async function (browser) {
  const kinds = ['fill', 'bridge', 'win'].map(puzzle);
  return shoot(
    await browser.layout(`<div class="row">${kinds.join('')}</div>`, { width: 1020, height: 560 }),
  );
}
