import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser) {
  const page = await browser.layout('<hexacodo-board class="fill"></hexacodo-board>', {
    width: 700,
    height: 540,
  });
  await showRound(page, roundAfter(6, { seed: 20 }));
  await page.locator('hexacodo-board').evaluate((board) => board.hint());
  return shoot(page);
}
