import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadDriver } from '../../server/store/driver.js';
import { MIGRATIONS } from '../../server/store/migrations.js';
import { openSqlite } from '../../server/store/sqlite.js';
import { SQLITE } from './support/stores.js';

const [A, B] = ['10000001', '10000002'];
const PAGE_BYTES = 4096;

const newFolder = async () => (await SQLITE.fresh()).dataDir;

/** `sql` runs on the store's own connection, as a last migration. */
async function open(folder, sql) {
  const store = await openSqlite(folder, [...MIGRATIONS, ...(sql ? [{ sqlite: sql }] : [])]);
  onTestFinished(() => store.close());
  return store;
}

describe('the SQLite store', () => {
  it('has a write-ahead log, and syncs it at every commit', async () => {
    const store = await open(
      join(await newFolder(), 'new', 'folder'),
      `INSERT INTO rooms SELECT '${A}', 1, 0, journal_mode || ' ' || synchronous FROM pragma_journal_mode, pragma_synchronous`,
    );
    // SQLite numbers FULL as 2.
    expect((await store.load(A)).data).toBe('wal 2');
  });

  it('refuses a whole group of writes that does not fit, and then takes those that do', async () => {
    const store = await open(await newFolder(), 'PRAGMA max_page_count = 10');
    await Promise.all([store.create(A, 'a'), store.create(B, 'b')]);
    for (let version = 1; version <= 2; version++) {
      const saves = [store.save(A, version, 'small'), store.save(B, 1, 'x'.repeat(10 * PAGE_BYTES))];
      const results = await Promise.allSettled(saves);
      expect(results.map(({ reason }) => reason?.code)).toEqual(['SQLITE_FULL', 'SQLITE_FULL']);
      expect(await store.load(B)).toEqual({ version: 1, data: 'b' });
      expect(await store.save(A, version, 'again')).toBe(true);
    }
  });

  it('leaves every room in one file when it closes', async () => {
    const [folder, backup] = [await newFolder(), await newFolder()];
    const store = await open(folder);
    await store.create(A, 'a');
    await store.close();
    copyFileSync(join(folder, 'rooms.db'), join(backup, 'rooms.db'));
    expect(await (await open(backup)).load(A)).toEqual({ version: 1, data: 'a' });
  });

  it('reports a damaged page as a failure, and not as a missing room', async () => {
    const [folder, damaged] = [await newFolder(), await newFolder()];
    const store = await open(folder);
    await store.create(A, 'a');
    await store.close();
    // The second page is the table of rooms.
    const bytes = readFileSync(join(folder, 'rooms.db')).fill(0xff, PAGE_BYTES, 2 * PAGE_BYTES);
    writeFileSync(join(damaged, 'rooms.db'), bytes);
    await expect((await open(damaged)).load(A)).rejects.toThrow('malformed');
  });

  it('names a file that is not a database, and leaves it alone', async () => {
    const folder = await newFolder();
    const file = join(folder, 'rooms.db');
    const text = 'This is a shopping list.\n'.repeat(20);
    writeFileSync(file, text);
    await expect(open(folder)).rejects.toThrow(`${file} cannot be opened. file is not a database`);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});

it('says how to install a driver that is missing', async () => {
  const name = 'no-such-driver';
  await expect(loadDriver(name, () => import(name))).rejects.toThrow(`Run: npm install ${name}`);
});
