import { shoot } from '../actions.js';
import { tidyMove } from '../examples.js';
import { device } from '../markup.js';
import { makeRoom, openInvitation } from '../rooms.js';

const SPAN = 1360;
const PHONE = { width: 320, height: 600, span: SPAN };
const MOVES = 6;
const STYLES = `.device { z-index: 1; flex: none; align-self: end }
  .device:nth-child(2) { z-index: 0; align-self: start; margin: 0 -110px; border-radius: 14px }`;

export default async function (browser) {
  const maker = await browser.site('room.html', PHONE);
  const link = await makeRoom(maker, 'Zoé', 2);
  const television = await openInvitation(browser, link, '', {
    width: 820,
    height: 520,
    span: SPAN,
    seed: 2,
  });
  const phones = [maker, await openInvitation(browser, link, 'Papa', { ...PHONE, seed: 3 })];
  for (let made = 0; made < MOVES; made++) {
    const phone = phones[made % phones.length];
    await phone.waitForFunction(
      (count) => document.querySelector('hexacodo-room').room.state?.view.history.length === count,
      made,
    );
    const element = phone.locator('hexacodo-room');
    const move = tidyMove(await element.evaluate(({ room }) => room.state.view));
    await element.evaluate(({ room }, chosen) => room.play(chosen), move);
  }
  const screens = [await device(phones[0]), await device(television), await device(phones[1])];
  return shoot(
    await browser.layout(`<style>${STYLES}</style><div class="row">${screens.join('')}</div>`, {
      width: SPAN,
      height: 720,
    }),
  );
}
