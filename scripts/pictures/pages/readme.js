import { press, shoot, stack } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser) {
  const page = await browser.layout(
    '<hexacodo-board class="fill" players="human medium expert" names="Zoé"></hexacodo-board>',
    { width: 760, height: 540 },
  );
  await showRound(page, roundAfter(9, { players: 3, seed: 11 }));
  await press(stack(page, 'P'));
  return shoot(page);
}
