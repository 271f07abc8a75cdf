import { part, shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';
import { device } from '../markup.js';

const SPAN = 1160;

export default async function (browser) {
  const page = await browser.site('index.html', { width: 350, height: 640, span: SPAN, secure: true });
  const notice = page.getByText('This site is stored on this device');
  await notice.waitFor();
  await page.context().setOffline(true);

  await page.reload();
  await showRound(page, roundAfter(4, { seed: 11 }));
  const match = await device(page);
  await page.goto(new URL('puzzles.html', page.url()).href);
  await part(page, 'hand-tile').first().waitFor();
  const puzzle = await device(page);
  await notice.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const phones = match + puzzle + (await device(page));
  return shoot(await browser.layout(`<div class="row">${phones}</div>`, { width: SPAN, height: 692 }));
}
