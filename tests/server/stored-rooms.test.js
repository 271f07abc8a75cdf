// A released server's database opens, whole, in every later one.
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { queryPostgres } from './support/postgres.js';
import { join, playRound, serve, until } from './support/server.js';
import { STORES } from './support/stores.js';

const { schema, rooms } = JSON.parse(readFileSync('tests/fixtures/stored-rooms-1.json', 'utf8'));

/** Writes the database as schema 1 had it, with none of today's code. */
async function restore({ dataDir, databaseUrl }, { code, version, data }) {
  const row = (savedAt) => `VALUES ('${code}', ${version}, ${savedAt}, '${data}')`;
  if (databaseUrl)
    return queryPostgres(databaseUrl, `${schema.postgres}; INSERT INTO hexacodo_rooms ${row('now()')}`);
  const database = new Database(joinPath(dataDir, 'rooms.db'));
  database.exec(`${schema.sqlite}; INSERT INTO rooms ${row(Date.now())}`);
  database.close();
}

describe.each(STORES)('a room of version 1 in $name', ({ fresh }) => {
  it.each(rooms)('opens and plays on when it $about', async (saved) => {
    const database = await fresh();
    await restore(database, saved);
    const { url } = await serve(database);
    const devices = [];
    for (const token of saved.tokens) devices.push(await join(url, saved.code, { token }));
    const [first] = devices;
    await until(first, ({ seats }) => !seats.some(({ away }) => away));
    expect(first).toMatchObject(saved.shown);

    if (!first.state) await first.giveToBot(1, saved.ownerToken);
    else if (first.state.over) await first.rematch();
    expect(first.state.view.result).toBeUndefined();
    const before = first.state.totals;
    await playRound(devices);
    const { totals, view } = first.state;
    expect(totals).toEqual(before.map((total, seat) => total + view.result.scores[seat]));
  });
});
