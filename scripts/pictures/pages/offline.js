import { shoot } from '../actions.js';
import { device } from '../markup.js';

export default async function (browser) {
  const phones = [];
  for (const address of ['index.html', 'puzzles.html', 'learn.html'])
    phones.push(await device(await browser.site(address, { width: 340, height: 620, span: 1140 })));
  return shoot(
    await browser.layout(`<div class="row">${phones.join('')}</div>`, { width: 1140, height: 672 }),
  );
}
