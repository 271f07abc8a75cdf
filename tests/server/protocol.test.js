// Released clients speak protocol 1. A later server may add fields to its answers, and change nothing else.
import { readFileSync } from 'node:fs';
import { Game } from 'hexacodo';
import { expect, it } from 'vitest';
import { rawDevice, serve } from './support/server.js';
import { SQLITE } from './support/stores.js';

const { setup, exchanges } = JSON.parse(readFileSync('tests/fixtures/room-protocol-1.json', 'utf8'));

it('answers a client of protocol 1 as it always has', async () => {
  const { url } = await serve(await SQLITE.fresh(), { deal: () => Game.fromSetup(setup) });
  const devices = {};
  // In the fixture, "$code" stands for the last code that the server gave, and so on.
  const secrets = {};
  const filled = (data) => JSON.parse(JSON.stringify(data).replace(/\$(\w+)/g, (_, name) => secrets[name]));
  for (const { device, name, request, answer } of exchanges) {
    devices[device] ??= await rawDevice(url, { auth: { protocol: 1 } });
    // This takes up the notices on their way, so that the answer holds what this request changed, and no more.
    await devices[device].ask('refresh', {});
    const given = await devices[device].ask(name, filled(request));
    for (const key of ['code', 'ownerToken', 'token']) secrets[key] = given[key] ?? secrets[key];
    expect(given, `${device}: ${name}`).toMatchObject(filled(answer));
  }
  expect(new Set(exchanges.map(({ name }) => name)).size).toBe(10);
});
