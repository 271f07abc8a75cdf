import type Libsql from 'libsql';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadDriver } from './driver.js';
import { MIGRATIONS, pendingMigrations, type Migration } from './migrations.js';
import type { Store, StoredRoom } from './types.js';
import { WriteQueue } from './write-queue.js';

/** How long a statement waits for another process, such as a backup, to release the file. */
const BUSY_MS = 3000;
const RETRY_MS = 20;

export async function openSqlite(dataDir: string, migrations = MIGRATIONS): Promise<Store> {
  const Database = await loadDriver('libsql', () => import('libsql'));
  const file = resolve(dataDir, 'rooms.db');
  let database: Libsql.Database | undefined;
  try {
    // The file holds every hand, so other users of the machine are kept out of a new folder.
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    database = new Database(file, { timeout: BUSY_MS });
    await useWriteAheadLog(database);
    migrate(database, migrations);
    return new SqliteStore(database);
  } catch (error) {
    database?.close();
    throw new Error(`The database ${file} cannot be opened. ${(error as Error).message}`, { cause: error });
  }
}

async function useWriteAheadLog(database: Libsql.Database): Promise<void> {
  // When two processes change a new file's mode at once, SQLite refuses one of them without waiting.
  for (const deadline = Date.now() + BUSY_MS; ; await setTimeout(RETRY_MS)) {
    try {
      // With FULL, the log is on the disk before a commit returns. macOS needs `fullfsync` for that.
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

function migrate(database: Libsql.Database, migrations: readonly Migration[]): void {
  inTransaction(database, () => {
    const { user_version: version } = database.prepare('PRAGMA user_version').get() as {
      user_version: number;
    };
    const pending = pendingMigrations(migrations, version);
    for (const { sqlite } of pending) database.exec(sqlite);
    if (pending.length) database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

function inTransaction<Result>(database: Libsql.Database, work: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } catch (error) {
    // On a full disk SQLite has already rolled back, and a second rollback would hide the cause.
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

class SqliteStore implements Store {
  readonly #database: Libsql.Database;
  readonly #writes: WriteQueue<() => unknown, unknown>;
  readonly #statements = new Map<string, Libsql.Statement>();
  #isClosed = false;

  constructor(database: Libsql.Database) {
    this.#database = database;
    this.#writes = new WriteQueue((writes) => inTransaction(database, () => writes.map((write) => write())));
  }

  create(code: string, data: string): Promise<boolean> {
    const sql =
      'INSERT INTO rooms (code, version, saved_at, data) VALUES (?, 1, ?, ?) ON CONFLICT DO NOTHING';
    return this.#write(() => this.#run(sql, code, Date.now(), data) === 1);
  }

  async load(code: string): Promise<StoredRoom | 'expired' | undefined> {
    const sql = 'SELECT version, data FROM rooms WHERE code = ?';
    const [row] = await this.#read<{ version: number; data: string | null }>(sql, code);
    return row && (row.data === null ? 'expired' : { version: row.version, data: row.data });
  }

  save(code: string, version: number, data: string): Promise<boolean> {
    const sql = `
      UPDATE rooms SET version = version + 1, saved_at = ?, data = ?
      WHERE code = ? AND version = ? AND data IS NOT NULL`;
    return this.#write(() => this.#run(sql, Date.now(), data, code, version) === 1);
  }

  async versions(codes: string[]): Promise<Map<string, number>> {
    const sql =
      'SELECT code, version FROM rooms WHERE code IN (SELECT value FROM json_each(?)) AND data IS NOT NULL';
    const rows = await this.#read<{ code: string; version: number }>(sql, JSON.stringify(codes));
    return new Map(rows.map(({ code, version }) => [code, version]));
  }

  expire(idleMs: number, rememberMs: number): Promise<number> {
    return this.#write(() => {
      const now = Date.now();
      this.#run('DELETE FROM rooms WHERE saved_at < ? AND data IS NULL', now - rememberMs);
      const sql = 'UPDATE rooms SET data = NULL, saved_at = ? WHERE saved_at < ? AND data IS NOT NULL';
      return this.#run(sql, now, now - idleMs);
    });
  }

  async renewLease(process: string, leaseMs: number): Promise<string[]> {
    await this.#write(() => {
      const now = Date.now();
      this.#run('DELETE FROM leases WHERE ends_at < ?', now);
      this.#run('REPLACE INTO leases (process, ends_at) VALUES (?, ?)', process, Math.ceil(now + leaseMs));
    });
    const rows = await this.#read<{ process: string }>('SELECT process FROM leases');
    return rows.map((row) => row.process);
  }

  async endLease(process: string): Promise<void> {
    await this.#write(() => this.#run('DELETE FROM leases WHERE process = ?', process));
  }

  listen(): void {
    // SQLite has no notices, and no connection that can break.
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    await this.#writes.finish();
    try {
      // The driver keeps the file open until its statements are collected, so it would leave the log unmerged.
      this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the log stays, and the next start reads it.
    }
    this.#statements.clear();
    this.#database.close();
  }

  async #write<Result>(write: () => Result): Promise<Result> {
    this.#ensureOpen();
    return (await this.#writes.add(write)) as Result;
  }

  #read<Row>(sql: string, ...values: string[]): Promise<Row[]> {
    return new Promise((resolve) => {
      this.#ensureOpen();
      // The driver's `get` reports a failure as a missing row, so it is not used.
      resolve(this.#statement(sql).all(values) as Row[]);
    });
  }

  /** Gives the number of rows that changed. */
  #run(sql: string, ...values: (string | number)[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #statement(sql: string): Libsql.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#database.prepare(sql)));
    return statement;
  }

  #ensureOpen(): void {
    if (this.#isClosed) throw new Error('The store is closed.');
  }
}
