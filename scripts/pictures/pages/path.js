import { readFileSync } from 'node:fs';
import { parsePuzzleSet } from '../../../dist/index.js';
import { shoot } from '../actions.js';
import { setProgress } from '../set-progress.js';

/** The hints that were asked for in each solved puzzle of the first chapters. */
const HINTS = [
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 1, 0, 0, 2, 0],
  [0, 1, 0],
];

export default async function (browser) {
  const chapters = Object.values(JSON.parse(readFileSync('demo/path/sets.json', 'utf8')));
  const saves = HINTS.map((hints, index) => setProgress('path', parsePuzzleSet(chapters[index]), hints));
  return shoot(
    await browser.site('puzzles.html#path', {
      width: 940,
      height: 812,
      storage: Object.assign({}, ...saves),
    }),
  );
}
