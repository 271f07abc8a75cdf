import { press, shoot, stack } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser, lang = 'en') {
  const page = await browser.site('index.html', { width: 900, height: 620, lang });
  await showRound(page, roundAfter(6, { seed: 20 }));
  await press(stack(page, 'P'));
  return shoot(page);
}
