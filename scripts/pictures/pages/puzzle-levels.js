import { formatPuzzle, generatePuzzle } from '../../../dist/index.js';
import { shoot } from '../actions.js';
import { figure } from '../markup.js';

function question(level) {
  const puzzle = formatPuzzle(generatePuzzle({ kind: 'fill', level, seed: 3 }));
  return figure(
    `<hexacodo-puzzle class="fill" mode="print" puzzle="${puzzle}"></hexacodo-puzzle>`,
    `Level ${level}`,
  );
}

export default async function (browser) {
  return shoot(
    await browser.layout(`<div class="row">${[1, 3, 5].map(question).join('')}</div>`, {
      width: 960,
      height: 460,
    }),
  );
}
