import { formatPuzzle, generatePuzzle, solvePuzzle } from '../../../dist/index.js';
import { part, press, shoot, stack, target } from '../actions.js';

export default async function (browser) {
  const puzzle = generatePuzzle({ kind: 'fill', level: 2, seed: 5 });
  const [first, second, ...others] = solvePuzzle(puzzle).solutions[0];
  const page = await browser.layout(
    `<hexacodo-puzzle class="fill" puzzle="${formatPuzzle(puzzle)}"></hexacodo-puzzle>`,
    { width: 700, height: 560 },
  );
  await press(stack(page, first.series), target(page, first));
  for (const move of others.slice(0, 2)) {
    for (const series of new Set([move.series, second.series])) await target(page, move).press(series);
  }
  await press(part(page, 'try-button'), stack(page, second.series), target(page, second));
  return shoot(page);
}
