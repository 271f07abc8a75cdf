/**
 * The SQL that leads from one version of the schema to the next. The schema's version is the number of migrations
 * that have run. Released databases have run these, so add to the end and never edit one.
 */
export const MIGRATIONS: readonly Migration[] = [
  {
    // An expired room keeps its row with no data, and `saved_at` is then the time at which it expired.
    sqlite: `
      CREATE TABLE rooms (code TEXT PRIMARY KEY, version INTEGER NOT NULL, saved_at INTEGER NOT NULL, data TEXT) STRICT;
      CREATE TABLE leases (process TEXT PRIMARY KEY, ends_at INTEGER NOT NULL) STRICT;`,
    postgres: `
      CREATE TABLE hexacodo_rooms (
        code text PRIMARY KEY, version integer NOT NULL, saved_at timestamptz NOT NULL, data text
      );
      CREATE TABLE hexacodo_leases (process text PRIMARY KEY, ends_at timestamptz NOT NULL);`,
  },
];

export interface Migration {
  sqlite: string;
  postgres: string;
}

/** The migrations that a database of this version has yet to run, in order. */
export function pendingMigrations(migrations: readonly Migration[], version: number): Migration[] {
  if (version <= migrations.length) return migrations.slice(version);
  throw new Error(
    `Its schema has version ${version}, and this server knows only up to version ${migrations.length}. ` +
      'Update hexacodo, or restore a backup from before the newer server ran.',
  );
}
