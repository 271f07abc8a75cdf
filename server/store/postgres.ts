import { randomBytes } from 'node:crypto';
import type Pg from 'pg';
import { loadDriver } from './driver.js';
import { MIGRATIONS, pendingMigrations, type Migration } from './migrations.js';
import { withoutSecrets } from './postgres-errors.js';
import { CHANNEL, NoticeConnection } from './postgres-notices.js';
import type { Store, StoredRoom, StoreListener } from './types.js';
import { WriteQueue } from './write-queue.js';

const CONNECT_MS = 4000;
const STATEMENT_MS = 4000;
/** The client waits longer than the database, so that a slow write is normally cancelled before it is given up. */
const ANSWER_MS = STATEMENT_MS + 1000;
const POOL_SIZE = 4;
/** Any number serves, so long as every version of the server uses the same. */
const MIGRATION_LOCK = 0x68657861;

interface Save {
  code: string;
  version: number;
  data: string;
}

// The rows are locked in the order of their codes, so that two processes cannot deadlock. Of two saves of one room in
// one statement, PostgreSQL applies one. It delivers the notices only if the statement commits.
const SAVE = `
  WITH locked AS (SELECT code FROM hexacodo_rooms WHERE code = ANY ($1) ORDER BY code FOR UPDATE)
  UPDATE hexacodo_rooms AS room SET version = room.version + 1, saved_at = now(), data = save.data
  FROM unnest($1::text[], $2::integer[], $3::text[]) WITH ORDINALITY AS save (code, version, data, position)
  JOIN locked USING (code)
  WHERE room.code = ANY ($1) AND room.code = save.code AND room.version = save.version AND room.data IS NOT NULL
  RETURNING save.position::integer - 1 AS index, pg_notify('${CHANNEL}', concat_ws(' ', $4::text, room.code, room.version))`;

// A room that is locked is being saved, or is being expired by another process.
const EXPIRE = `
  WITH forgotten AS (
    DELETE FROM hexacodo_rooms WHERE code IN (
      SELECT code FROM hexacodo_rooms WHERE data IS NULL AND saved_at < now() - $2 * interval '1 ms' FOR UPDATE SKIP LOCKED
    )
  )
  UPDATE hexacodo_rooms SET data = NULL, saved_at = now() WHERE code IN (
    SELECT code FROM hexacodo_rooms WHERE data IS NOT NULL AND saved_at < now() - $1 * interval '1 ms' FOR UPDATE SKIP LOCKED
  )`;

const RENEW_LEASE = `
  WITH renewed AS (
    INSERT INTO hexacodo_leases (process, ends_at) VALUES ($1, now() + $2 * interval '1 ms')
    ON CONFLICT (process) DO UPDATE SET ends_at = excluded.ends_at RETURNING process
  ), ended AS (
    DELETE FROM hexacodo_leases WHERE process IN (
      SELECT process FROM hexacodo_leases WHERE process <> $1 AND ends_at < now() FOR UPDATE SKIP LOCKED
    )
  )
  SELECT process FROM renewed UNION SELECT process FROM hexacodo_leases WHERE ends_at >= now()`;

export async function openPostgres(databaseUrl: string, migrations = MIGRATIONS): Promise<Store> {
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error(
      'DATABASE_URL is not the address of a PostgreSQL database: use postgres://user:password@host/name.',
    );
  }
  const pg = await loadDriver('pg', () => import('pg'));
  const config: Pg.ClientConfig = {
    connectionString: databaseUrl,
    fallback_application_name: 'hexacodo',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  try {
    await migrate(new pg.Client(config), migrations);
  } catch (error) {
    const cause = withoutSecrets(error, databaseUrl);
    throw new Error(`The database at DATABASE_URL cannot be opened. ${cause.message}`, { cause });
  }
  const timed = { ...config, statement_timeout: STATEMENT_MS, query_timeout: ANSWER_MS };
  const store = new PostgresStore(
    databaseUrl,
    new pg.Pool({ ...timed, max: POOL_SIZE }),
    () => new pg.Client(timed),
  );
  await store.notices.connect();
  return store;
}

/** It has a connection of its own, with no time limit, because a migration may take long. */
async function migrate(client: Pg.Client, migrations: readonly Migration[]): Promise<void> {
  // A broken connection also rejects the query under way, which reports it.
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('CREATE TABLE IF NOT EXISTS hexacodo_schema (version integer NOT NULL)');
    const { rows } = await client.query<{ version: number }>('SELECT version FROM hexacodo_schema');
    const pending = pendingMigrations(migrations, rows[0]?.version ?? 0);
    for (const { postgres } of pending) await client.query(postgres);
    if (pending.length) {
      await client.query(
        `DELETE FROM hexacodo_schema; INSERT INTO hexacodo_schema VALUES (${migrations.length})`,
      );
    }
    await client.query('COMMIT');
  } finally {
    // This rolls back whatever was not committed.
    await client.end();
  }
}

class PostgresStore implements Store {
  readonly notices: NoticeConnection;
  /** It marks this store's notices, so that it can ignore them. */
  readonly #id = randomBytes(8).toString('hex');
  readonly #databaseUrl: string;
  readonly #pool: Pg.Pool;
  readonly #saves = new WriteQueue((saves: Save[]) => this.#saveAll(saves));
  #listener: StoreListener | undefined;
  #closing: Promise<void> | undefined;
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(databaseUrl: string, pool: Pg.Pool, newClient: () => Pg.Client) {
    this.#databaseUrl = databaseUrl;
    this.#pool = pool;
    // The pool drops an idle connection that breaks. The connection for notices reports the outage, once.
    pool.on('error', () => undefined);
    this.notices = new NoticeConnection({
      newClient,
      onNotice: (payload) => {
        const [sender, code, version] = payload.split(' ');
        if (sender !== this.#id && code && version) this.#listener?.onChange(code, Number(version));
      },
      onBreak: (error) => this.#listener?.onError(withoutSecrets(error, databaseUrl)),
    });
  }

  async create(code: string, data: string): Promise<boolean> {
    const sql = `
      INSERT INTO hexacodo_rooms (code, version, saved_at, data) VALUES ($1, 1, now(), $2) ON CONFLICT DO NOTHING`;
    return (await this.#query(sql, [code, data])).rowCount === 1;
  }

  async load(code: string): Promise<StoredRoom | 'expired' | undefined> {
    const sql = 'SELECT version, data FROM hexacodo_rooms WHERE code = $1';
    const [row] = (await this.#query<{ version: number; data: string | null }>(sql, [code])).rows;
    return row && (row.data === null ? 'expired' : { version: row.version, data: row.data });
  }

  save(code: string, version: number, data: string): Promise<boolean> {
    return this.#saves.add({ code, version, data });
  }

  async versions(codes: string[]): Promise<Map<string, number>> {
    const sql = 'SELECT code, version FROM hexacodo_rooms WHERE code = ANY ($1) AND data IS NOT NULL';
    const { rows } = await this.#query<{ code: string; version: number }>(sql, [codes]);
    return new Map(rows.map(({ code, version }) => [code, version]));
  }

  async expire(idleMs: number, rememberMs: number): Promise<number> {
    return (await this.#query(EXPIRE, [idleMs, rememberMs])).rowCount ?? 0;
  }

  async renewLease(process: string, leaseMs: number): Promise<string[]> {
    const { rows } = await this.#query<{ process: string }>(RENEW_LEASE, [process, leaseMs]);
    return rows.map((row) => row.process);
  }

  async endLease(process: string): Promise<void> {
    await this.#query('DELETE FROM hexacodo_leases WHERE process = $1', [process]);
  }

  listen(listener: StoreListener): void {
    this.#listener = listener;
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    // A pool that ends never answers the queries that still wait for a connection.
    await Promise.allSettled([this.#saves.finish(), ...this.#underWay]);
    await Promise.all([this.notices.close(), this.#pool.end()]);
  }

  async #saveAll(saves: Save[]): Promise<boolean[]> {
    const columns = (['code', 'version', 'data'] as const).map((column) => saves.map((save) => save[column]));
    const { rows } = await this.#query<{ index: number }>(SAVE, [...columns, this.#id]);
    const saved = new Set(rows.map(({ index }) => index));
    return saves.map((_, index) => saved.has(index));
  }

  async #query<Row extends Pg.QueryResultRow>(sql: string, values: unknown[]): Promise<Pg.QueryResult<Row>> {
    const query = this.#pool.query<Row>(sql, values);
    this.#underWay.add(query);
    try {
      return await query;
    } catch (error) {
      throw withoutSecrets(error, this.#databaseUrl);
    } finally {
      this.#underWay.delete(query);
    }
  }
}
