import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';
import { device, figure } from '../markup.js';

const SPAN = 900;
const TABLET = { width: 400, height: 560, span: SPAN };

export default async function (browser) {
  const supported = await browser.site('index.html', TABLET);
  await showRound(supported, roundAfter(4, { seed: 11 }));

  const older = await browser.site('index.html', TABLET);
  await older.addInitScript(() => delete window.structuredClone);
  await older.reload({ waitUntil: 'commit' });
  await older.getByText('too old').waitFor();

  const tablets =
    figure(await device(supported), 'A supported browser') + figure(await device(older), 'An older one');
  return shoot(await browser.layout(`<div class="row">${tablets}</div>`, { width: SPAN, height: 642 }));
}
