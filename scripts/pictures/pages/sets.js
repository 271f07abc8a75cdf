import { formatPuzzleSet } from '../../../dist/index.js';
import { part, press, shoot } from '../actions.js';
import { HOMEWORK } from '../examples.js';
import { setProgress } from '../set-progress.js';

export default async function (browser) {
  const set = { title: 'Week 3', puzzles: HOMEWORK };
  const page = await browser.layout(
    `<hexacodo-puzzle class="fill" storage-key="club" set="${formatPuzzleSet(set)}"></hexacodo-puzzle>`,
    { width: 700, height: 520, storage: setProgress('club', set, [0, 0, 1, 0]) },
  );
  await press(part(page, 'choose-button'));
  return shoot(page);
}
