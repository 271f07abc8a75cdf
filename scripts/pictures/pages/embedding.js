import { scrollTo, shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser, lang = 'en') {
  const page = await browser.site('integrate.html', { width: 1100, height: 834, lang });
  await showRound(page, roundAfter(6, { seed: 20 }));
  await scrollTo(page.locator('main h2'));
  return shoot(page);
}
