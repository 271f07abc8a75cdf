import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';
import { chosenStores } from './chosen-stores.js';
import { createDatabase } from './postgres.js';

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'hexacodo-rooms-')));
  return folders.at(-1);
}

/** `await fresh()` gives the `StoreOptions` of a new, empty database, which is removed after the tests. */
export const SQLITE = { name: 'sqlite', fresh: async () => ({ dataDir: newFolder() }) };

export const POSTGRES = {
  name: 'postgres',
  fresh: async () => ({ dataDir: newFolder(), databaseUrl: await createDatabase(inject('postgresUrl')) }),
};

/** The stores of this run, for `describe.each`. */
export const STORES = [SQLITE, POSTGRES].filter(({ name }) => chosenStores().includes(name));
