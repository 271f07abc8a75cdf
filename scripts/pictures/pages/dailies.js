import { part, press, shoot } from '../actions.js';
import { TODAY } from '../browser.js';
import { device } from '../markup.js';

const MONTH = TODAY.toISOString().slice(0, 8);
const SOLVED = [1, 2, 3, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16];
const WITH_HINTS = [3, 6, 13, 14];

export default async function (browser) {
  const days = Object.fromEntries(
    SOLVED.map((day) => [MONTH + String(day).padStart(2, '0'), !WITH_HINTS.includes(day)]),
  );
  const page = await browser.site('puzzles.html', {
    width: 380,
    height: 660,
    span: 960,
    storage: { 'hexacodo:puzzle-days:daily': { days } },
  });
  await part(page, 'hand-tile').first().waitFor();
  const puzzle = await device(page);
  await press(part(page, 'calendar-button'));
  return shoot(
    await browser.layout(`<div class="row">${puzzle}${await device(page)}</div>`, {
      width: 960,
      height: 712,
    }),
  );
}
