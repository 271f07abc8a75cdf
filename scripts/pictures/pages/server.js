import { shoot } from '../actions.js';
import { makeRoom, openInvitation } from '../rooms.js';

export default async function (browser) {
  const page = await browser.site('room.html', { width: 860, height: 600 });
  await openInvitation(browser, await makeRoom(page, 'Zoé', 3), 'Papa', { seed: 2 });
  await page.getByText('Papa').first().waitFor();
  return shoot(page);
}
