import { openPostgres } from './postgres.js';
import { openSqlite } from './sqlite.js';
import type { Store, StoreOptions } from './types.js';

/** Opens the database, and brings its schema up to date. */
export function openStore({ databaseUrl, dataDir }: StoreOptions): Promise<Store> {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
}
