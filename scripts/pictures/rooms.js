import { part, press } from './actions.js';

/** Makes a room for this many people on the site's page, and takes the first seat. */
export async function makeRoom(page, name, people) {
  await press(part(page, 'make-button'));
  await part(page, 'name-input').fill(name);
  const seats = part(page, 'seat-kind');
  while ((await seats.count()) < people) await press(part(page, 'add-button'));
  for (const seat of await seats.all()) await seat.selectOption({ index: 0 });
  await press(part(page, 'start-button'));
  return part(page, 'link').inputValue();
}

/** Opens an invitation on a device of its own. Without a name, the device watches. */
export async function openInvitation(browser, link, name, options) {
  const page = await browser.site(`room.html${new URL(link).search}`, options);
  if (name) await part(page, 'name-input').fill(name);
  await press(part(page, name ? 'sit-button' : 'watch-button'));
  return page;
}
