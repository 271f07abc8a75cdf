/** A room as it is kept. The store does not read `data`. */
export interface StoredRoom {
  /** It is 1 for a new room, and grows by one with every save. */
  version: number;
  data: string;
}

export interface StoreListener {
  /** Another process has saved this version of a room. Such a notice can be missed. */
  onChange(code: string, version: number): void;
  /** The connection to the database has broken. The store connects again by itself. */
  onError(error: Error): void;
}

/**
 * Where rooms are kept. A write resolves only once it is durable. Any method rejects, within seconds, when the
 * database is full or cannot be reached, and works again once the database does.
 */
export interface Store {
  /** False if the code is in use, or was used by a room that expired and is still remembered. */
  create(code: string, data: string): Promise<boolean>;
  load(code: string): Promise<StoredRoom | 'expired' | undefined>;
  /** Writes `version + 1`. False, with nothing written, unless the room is live and still has `version`. */
  save(code: string, version: number, data: string): Promise<boolean>;
  /** The version of each of these rooms that is live. */
  versions(codes: string[]): Promise<Map<string, number>>;
  /**
   * Erases the data of the rooms that were last saved over `idleMs` ago, and gives their number. Their codes
   * are remembered as expired for `rememberMs` more.
   */
  expire(idleMs: number, rememberMs: number): Promise<number>;
  /** Notes that this process lives for `leaseMs` more, and gives every process that lives, this one included. */
  renewLease(process: string, leaseMs: number): Promise<string[]>;
  endLease(process: string): Promise<void>;
  /** There is one listener. */
  listen(listener: StoreListener): void;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** With it, rooms are kept in PostgreSQL. */
  databaseUrl?: string;
  /** The folder of the SQLite file. It is made if it is missing. */
  dataDir: string;
}
