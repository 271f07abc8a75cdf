import { part, press, shoot, stack } from '../actions.js';
import { roundAfter } from '../examples.js';
import { device } from '../markup.js';

const NAMES = ['Zoé', 'Papa', 'Mamie'];
/** For each round and player: the standard tiles, the points jokers and the colours jokers that were left. */
const ROUNDS = [
  [
    [0, 0, 0],
    [2, 1, 0],
    [3, 0, 0],
  ],
  [
    [1, 0, 1],
    [0, 0, 0],
    [2, 0, 0],
  ],
];
const DRAFT = [
  [2, 0, 0],
  [1, 1, 0],
  [0, 0, 0],
];

export default async function (browser) {
  const game = roundAfter(6, { players: 3, seed: 11 });
  const storage = {
    'hexacodo:helper:site': { ...game.view(0), names: NAMES },
    'hexacodo:scores:site': { names: NAMES, rounds: ROUNDS, draft: DRAFT, ended: false },
  };
  const phone = { width: 380, height: 770, span: 960, storage };
  const helper = await browser.site('table.html', phone);
  await press(stack(helper, game.legalMoves()[0].series));
  const scores = await browser.site('table.html#scores', phone);
  await part(scores, 'rounds').waitFor();
  const phones = (await device(helper)) + (await device(scores));
  return shoot(await browser.layout(`<div class="row">${phones}</div>`, { width: 960, height: 822 }));
}
