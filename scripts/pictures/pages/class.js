import { formatPuzzleResult, formatPuzzleSet } from '../../../dist/index.js';
import { press, scrollTo, shoot } from '../actions.js';
import { HOMEWORK, PUPILS } from '../examples.js';

const TITLES = { en: 'Monday’s puzzles', fr: 'Les énigmes du lundi' };

/** The hints that each pupil asked for, in each puzzle that they solved. The last pupil has not handed in. */
const HINTS = [
  [0, 0, 0, 0, 1, 0],
  [0, 0, 0, 0, 0, 0],
  [0, 1, 2, 0],
  [0, 0, 1, 0, 0, 3],
  [0, 0, 0, 0, 0],
];

function codeOf(hints, pupil, set) {
  const puzzles = set.puzzles.map((_, index) => {
    const solved = index < hints.length;
    return {
      solved,
      hints: hints[index] ?? 0,
      seconds: solved ? 25 + 9 * index + 7 * pupil + 30 * hints[index] : 0,
    };
  });
  return formatPuzzleResult({ name: PUPILS[pupil], puzzles }, set);
}

export default async function (browser, lang = 'en') {
  const set = { title: TITLES[lang], puzzles: HOMEWORK, pupils: PUPILS };
  const page = await browser.site(`class.html#set=${formatPuzzleSet(set)}`, {
    width: 860,
    height: 628,
    lang,
  });
  await press(page.locator('a[href*="#results"]'));
  await page.locator('textarea').fill(HINTS.map((hints, pupil) => codeOf(hints, pupil, set)).join('\n'));
  await press(page.getByRole('button', { name: /Add the results|Ajouter les résultats/ }));
  await scrollTo(page.locator('.grid'), 96);
  return shoot(page);
}
