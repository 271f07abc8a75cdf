import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser) {
  const page = await browser.layout('<hexacodo-board class="fill"></hexacodo-board>');
  await showRound(page, roundAfter(6, { seed: 7 }));
  return shoot(page);
}
