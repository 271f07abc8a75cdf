import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../server/store/migrations.js';
import { openPostgres } from '../../server/store/postgres.js';
import { openSqlite } from '../../server/store/sqlite.js';
import { STORES } from './support/stores.js';

const CODE = '12345678';

const addToData = (text) => ({
  sqlite: `UPDATE rooms SET data = data || '${text}'`,
  postgres: `UPDATE hexacodo_rooms SET data = data || '${text}'`,
});

/** Opens the database as a server would that knows these further migrations, and gives what `work` gives. */
async function withStore({ databaseUrl, dataDir }, further, work = (store) => store.load(CODE)) {
  const migrations = [...MIGRATIONS, ...further];
  const store = await (databaseUrl ? openPostgres(databaseUrl, migrations) : openSqlite(dataDir, migrations));
  return work(store).finally(() => store.close());
}

describe.each(STORES)('the schema on $name', ({ fresh }) => {
  async function databaseWithRoom() {
    const database = await fresh();
    await withStore(database, [], (store) => store.create(CODE, 'first'));
    return database;
  }

  it('runs the migrations that are due, in order, and each once', async () => {
    const database = await databaseWithRoom();
    const further = [' a', ' b', ' c'].map(addToData);
    expect((await withStore(database, further.slice(0, 1))).data).toBe('first a');
    expect((await withStore(database, further)).data).toBe('first a b c');
    expect((await withStore(database, further)).data).toBe('first a b c');
  });

  it('migrates once when several servers start together', async () => {
    const database = await databaseWithRoom();
    const rooms = await Promise.all([1, 2, 3, 4].map(() => withStore(database, [addToData(' a')])));
    expect(rooms.map(({ data }) => data)).toEqual(Array(4).fill('first a'));
  });

  it('is left as it was by a migration that fails', async () => {
    const database = await databaseWithRoom();
    const broken = { sqlite: 'DROP TABLE missing', postgres: 'DROP TABLE missing' };
    await expect(withStore(database, [addToData(' a'), broken])).rejects.toThrow(/cannot be opened.*missing/);
    expect((await withStore(database, [])).data).toBe('first');
  });

  it('is refused, and not touched, by an older server', async () => {
    const database = await databaseWithRoom();
    await withStore(database, [addToData(' a')]);
    await expect(withStore(database, [])).rejects.toThrow(
      `has version ${MIGRATIONS.length + 1}, and this server knows only up to version ${MIGRATIONS.length}. Update`,
    );
    expect((await withStore(database, [addToData(' a')])).data).toBe('first a');
  });
});
