import { formatPuzzleSet } from '../../../dist/index.js';
import { shoot } from '../actions.js';
import { HOMEWORK } from '../examples.js';
import { image } from '../markup.js';

export default async function (browser) {
  const set = formatPuzzleSet({ title: 'Week 3', puzzles: HOMEWORK.filter(({ kind }) => kind !== 'win') });
  const page = await browser.site(`worksheet.html#set=${set}`, { width: 1000, height: 1200, span: 1500 });
  await page.locator('.sheet:not(.screen-only)').waitFor();
  const sheets = page.locator('.page');
  const both = [await shoot(sheets.first()), await shoot(sheets.last())].map((png) => image(png, 100));
  return shoot(
    await browser.layout(`<div class="row" style="align-items: center">${both.join('')}</div>`, {
      width: 760,
      height: 498,
    }),
  );
}
