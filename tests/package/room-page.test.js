// The site's page for rooms, with the command that people run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { defaultTiles, formatTiles, parseRecord } from '../../dist/index.js';
import { createRoom, joinRoom } from '../../dist/online.js';
import { REVERSED } from '../models/tile-sets.js';
import { faultyNetwork, proxyWithoutWebSockets } from '../server/support/network.js';
import { lastingPort } from '../server/support/port.js';
import { partsOf, withFolder } from './support/browser.js';
import { atHome, devices, PHONE, press, sit, stateOf, tapMove, TELEVISION } from './support/devices.js';
import { buildSiteInto } from './support/folders.js';
import { eventually } from './support/play.js';
import { serve } from './support/server.js';
import { axeFaults, BASE, go } from './support/site.js';

const NAMES = ['Zoé', 'Papa', 'Mamie', 'Noé'];
const ROUNDS = 3;

const PENALTIES = Object.fromEntries(defaultTiles().map(({ series, penalty }) => [series, penalty]));
const penaltyOf = (hand) => [...hand].reduce((sum, series) => sum + PENALTIES[series], 0);

/** The total beside each name, as the results show it. */
function totalsOn(page) {
  const row = (seat) => page.locator(`[part~="standing"][data-seat="${seat}"]`, { hasText: NAMES[seat] });
  return Promise.all(NAMES.map(async (_, seat) => Number(await row(seat).locator('td > b').textContent())));
}

it('four phones and a television play a match through a reload, a cut connection and a restart', async () => {
  const port = await lastingPort();
  let server = await serve({ env: { PORT: port } });
  const network = await faultyNetwork(port);
  const school = await proxyWithoutWebSockets(port, '/games/');
  const open = await devices();

  const maker = await open(atHome(server.url), PHONE);
  expect(await maker.evaluate(() => isSecureContext)).toBe(false);
  await maker.getByRole('link', { name: 'A phone each?' }).tap();
  await press(maker, 'make-button');
  await partsOf(maker, 'name-input').fill(NAMES[0]);
  while ((await partsOf(maker, 'seat-kind').count()) < NAMES.length) await press(maker, 'add-button');
  for (const kind of await partsOf(maker, 'seat-kind').all()) await kind.selectOption({ index: 0 });
  await partsOf(maker, 'rounds-select').selectOption({ label: String(ROUNDS) });
  await press(maker, 'start-button');
  const code = (await partsOf(maker, 'code').textContent()).trim();
  const link = await partsOf(maker, 'link').inputValue();
  await press(maker, 'copy-button');

  const television = await open(link, TELEVISION);
  await press(television, 'watch-button');
  // A phone on its side may watch too, and there the site's bar takes some of the width.
  await television.setViewportSize({ width: 640, height: 440 });
  const watching = await television.locator('hexacodo-room[data-watching]').boundingBox();
  expect(watching.x + watching.width).toBeLessThanOrEqual(640);
  await television.setViewportSize(TELEVISION.viewport);
  const phones = [maker];
  for (const site of [server.url, `${network.url}/`, school.url]) {
    const phone = await open(`${atHome(site)}room.html`, PHONE);
    await partsOf(phone, 'code-input').focus();
    if (site === server.url) {
      await phone.keyboard.press('ControlOrMeta+V');
      expect(await partsOf(phone, 'code-input').inputValue()).toBe(link);
    } else await phone.keyboard.type(code);
    await phone.keyboard.press('Enter');
    await sit(phone, NAMES[phones.length]);
    await partsOf(phone, 'room-button').or(partsOf(phone, 'code')).first().waitFor();
    phones.push(phone);
  }
  const screens = [...phones, television];

  const mishaps = [
    () => phones[1].reload(),
    () => network.silence(),
    async () => {
      server.child.kill('SIGKILL');
      await server.ended;
      for (const screen of screens) await partsOf(screen, 'banner').getByText('No connection').waitFor();
      server = await serve({ env: { PORT: port, DATA_DIR: server.dataDir } });
    },
  ];
  const placeOf = async (screen) => {
    const { status, state } = await screen
      .locator('hexacodo-room')
      .evaluate(({ room }) => ({ status: room?.status, state: room?.state }));
    return [status, state?.round, state?.view.history.length];
  };

  const totals = NAMES.map(() => 0);
  for (let round = 1; round <= ROUNDS; round++) {
    const tapped = [];
    for (;;) {
      for (const screen of screens)
        await eventually(() => placeOf(screen)).toEqual(['playing', round, tapped.length]);
      const { view } = await stateOf(television);
      if (view.result) break;
      expect([view.hand, await partsOf(television, 'hand-tile').count()]).toEqual([undefined, 0]);
      await eventually(() => phones[view.turn].title()).toBe('● Your turn · Play together · Hexacodo');
      const { kind, series, q, r } = await tapMove(phones[view.turn]);
      tapped.push({ seat: view.turn, move: kind === 'place' ? { kind, series, q, r } : { kind } });
      if (tapped.length !== 3) continue;
      await eventually(() => placeOf(television)).toEqual(['playing', round, tapped.length]);
      await mishaps[round - 1]();
    }

    // The scores are counted here from each phone's own hand, so they owe nothing to the server's count.
    for (const [seat, phone] of phones.entries()) totals[seat] += penaltyOf((await stateOf(phone)).view.hand);
    for (const screen of screens) await eventually(() => totalsOn(screen)).toEqual(totals);
    expect(parseRecord((await stateOf(television)).record).history).toMatchObject(tapped);
    if (round < ROUNDS) for (const phone of phones) await press(phone, 'next-button');
  }
  for (const screen of screens) expect(await stateOf(screen)).toMatchObject({ over: true, totals });
});

describe('the page', () => {
  it.each([
    ['en', 1280],
    ['fr', 1181],
    ['fr', 761],
    ['fr', 320],
  ])('in %s at %i px fits, and passes axe from the start to the match', async (language, width) => {
    const { url } = await serve();
    const open = await devices();
    const options = { viewport: { width, height: 720 }, bypassCSP: true };
    const page = await open(`${url}room.html?lang=${language}`, options);
    const check = async (name) => {
      await partsOf(page, name).first().waitFor();
      expect(await axeFaults(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(
        width,
      );
    };
    await check('make-button');
    await press(page, 'make-button');
    await check('start-button');
    await press(page, 'start-button');
    await check('qr-code');
    await press(page, 'bot-button');
    await check('hand-tile');
  });

  it('makes rooms with the box in use, and keeps whose turn it is in the title', async () => {
    const { url } = await serve();
    const open = await devices();
    const page = await open(`${url}room.html?tiles=${formatTiles(REVERSED)}`, PHONE);
    for (const name of ['make-button', 'start-button', 'bot-button']) await press(page, name);
    await eventually(() => page.title()).toMatch(/^● Your turn/);
    expect(formatTiles((await stateOf(page)).view.rules.tiles)).toBe(formatTiles(REVERSED));
    await page.getByRole('button', { name: 'Menu' }).tap();
    expect(await page.title()).toBe('● Your turn · Play together · Hexacodo');
    await page.getByRole('button', { name: 'Français' }).tap();
    await eventually(() => page.title()).toMatch(/^● [^·]+ · Jouer ensemble · Hexacodo$/);
  });

  it('invites by the server’s public address, wherever the maker opened it', async () => {
    const { url } = await serve({ env: { PUBLIC_URL: 'https://example.org/games/' } });
    const page = await (await devices())(`${url}room.html`, PHONE);
    for (const name of ['make-button', 'start-button']) await press(page, name);
    expect(await partsOf(page, 'link').inputValue()).toMatch(
      /^https:\/\/example\.org\/games\/room\.html\?room=\d{8}$/,
    );
  });
});

describe('the static site', () => {
  const { scratch, site } = inject('folders');

  it('offers no room when it has no server', async () => {
    expect(existsSync(join(site, 'room.html'))).toBe(false);
    await withFolder(site, async (page) => {
      await page.getByRole('link', { name: 'Learn', exact: true }).waitFor();
      expect(await page.locator('a[href*="room"]').count()).toBe(0);
    });
  });

  it('plays on the server that `ROOM_SERVER` names, and invites to its own page', async () => {
    const { url } = await serve();
    const { code } = await createRoom(url, { players: ['human', 'human'] });
    const play = async (page) => {
      await page.getByRole('link', { name: 'Together', exact: true }).click();
      await partsOf(page, 'make-button').waitFor();
      await go(page, `room.html?room=${code}`);
      await sit(page, 'Zoé');
      expect(await partsOf(page, 'link').inputValue()).toBe(page.url());
      const guest = await joinRoom(url, code, { name: 'Papa' });
      await partsOf(page, 'hand-tile').first().waitFor();
      guest.close();
      expect(guest.seats.map(({ name }) => name)).toEqual(['Zoé', 'Papa']);
    };
    await withFolder(await buildSiteInto(join(scratch, 'with-rooms'), url), play, BASE);
  });
});
