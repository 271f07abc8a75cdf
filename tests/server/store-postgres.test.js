import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort, LOOPBACK } from '../../scripts/ports.js';
import { openPostgres } from '../../server/store/postgres.js';
import { queryPostgres } from './support/postgres.js';
import { POSTGRES, STORES } from './support/stores.js';

const CODE = '12345678';
const PATIENT = { timeout: 120_000 };

const newUrl = async () => (await POSTGRES.fresh()).databaseUrl;
const everythingIn = (error) => inspect(error, { depth: null, showHidden: true });

async function open(url) {
  const store = await openPostgres(url);
  onTestFinished(() => store.close());
  const [notices, errors] = [[], []];
  store.listen({ onChange: (...notice) => notices.push(notice), onError: (error) => errors.push(error) });
  return { store, notices, errors };
}

/** Stands between a store and its database. While `isCut`, it drops what is sent, as a dead network does. */
async function startLink(databaseUrl) {
  const url = new URL(databaseUrl);
  const { port } = url;
  const link = { isCut: false };
  const server = createServer((near) => {
    const far = connect(port, LOOPBACK);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => link.isCut || to.write(bytes));
      from.on('close', () => to.destroy()).on('error', () => to.destroy());
    }
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void server.close());
  url.port = server.address().port;
  return Object.assign(link, { url: url.href });
}

describe.runIf(STORES.includes(POSTGRES))('the PostgreSQL store', () => {
  it("tells a store of the others' saves, and neither of its own nor of refused ones", async () => {
    const url = await newUrl();
    const [one, two] = [await open(url), await open(url)];
    await one.store.create(CODE, 'first');
    await one.store.save(CODE, 1, 'second');
    await two.store.save(CODE, 1, 'refused');
    await two.store.save(CODE, 2, 'third');
    await one.store.save(CODE, 3, 'fourth');
    await two.store.save(CODE, 4, 'fifth');
    const versions = ({ notices }) => notices.map(([code, version]) => code === CODE && version);
    await expect.poll(() => versions(one), PATIENT).toEqual([3, 5]);
    await expect.poll(() => versions(two), PATIENT).toEqual([2, 4]);
  });

  it('reports each break of its connections once, and then saves and hears again', async () => {
    const url = await newUrl();
    const { store, notices, errors } = await open(`${url}?application_name=broken`);
    const other = await open(url);
    await store.create(CODE, 'first');
    const ours = `FROM pg_stat_activity WHERE application_name = 'broken' AND datname = current_database()`;
    const listening = () => queryPostgres(url, `SELECT ${ours} AND query LIKE 'LISTEN%' AND state = 'idle'`);
    for (const time of [1, 2]) {
      await queryPostgres(url, `SELECT pg_terminate_backend(pid, 60000) ${ours}`);
      await expect.poll(() => errors, PATIENT).toHaveLength(time);
      await expect.poll(listening, PATIENT).toHaveLength(1);
      expect(await store.save(CODE, 2 * time - 1, 'ours')).toBe(true);
      await other.store.save(CODE, 2 * time, 'theirs');
      await expect.poll(() => notices.at(-1), PATIENT).toEqual([CODE, 2 * time + 1]);
    }
    expect(errors).toHaveLength(2);
    expect(everythingIn(errors)).not.toContain(new URL(url).password);
  });

  it('gives up on a database that says nothing, and works again when it answers', async () => {
    const link = await startLink(await newUrl());
    const { store } = await open(link.url);
    await store.create(CODE, 'first');
    link.isCut = true;
    const results = await Promise.allSettled([
      store.save(CODE, 1, 'lost'),
      store.load(CODE),
      store.load(CODE),
    ]);
    link.isCut = false;
    for (const { reason } of results) expect(reason.message).toContain('timeout');
    expect(await store.save(CODE, 1, 'second')).toBe(true);
  });

  it('names the cause when the password is wrong', async () => {
    const url = Object.assign(new URL(await newUrl()), { password: 'swordfish' });
    const error = await openPostgres(url.href).catch((error) => error);
    expect(error.message).toMatch(/DATABASE_URL cannot be opened\. password authentication failed/);
    expect(everythingIn(error)).not.toContain('swordfish');
  });

  it('hides the password in an error that quotes it', async () => {
    const url = new URL(await newUrl());
    const error = await openPostgres(new URL(url.password, url).href).catch((error) => error);
    expect(error.message).toContain('database "***" does not exist');
    expect(everythingIn(error)).not.toContain(url.password);
  });
});

it.each([
  ['postgres://ann:swordfish@HOST/rooms', 'ECONNREFUSED'],
  ['postgres://ann:swordfish#1@HOST/rooms', 'Invalid URL'],
  ['mysql://ann:swordfish@HOST/rooms', 'use postgres://user:password@host/name'],
])('explains why %s does not open, without its password', async (url, cause) => {
  const error = await openPostgres(url.replace('HOST', `${LOOPBACK}:${await freePort()}`)).catch(
    (error) => error,
  );
  expect(error.message).toContain(cause);
  expect(everythingIn(error)).not.toContain('swordfish');
});
