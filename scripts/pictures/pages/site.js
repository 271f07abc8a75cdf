import { press, shoot, stack } from '../actions.js';
import { playTurns } from '../examples.js';

export default async function (browser, lang = 'en') {
  const page = await browser.site('index.html', { width: 900, height: 620, lang });
  const next = await playTurns(page, 3);
  await press(stack(page, next.series));
  return shoot(page);
}
