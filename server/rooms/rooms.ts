// The rooms that are open in this process, and the regular check that keeps them in step with the store.
import type { RoomOptions } from 'hexacodo/online';
import type { Logger } from 'pino';
import { refuse } from '../errors.js';
import { DAY_MS, type ServerOptions, USUAL_IDLE_DAYS } from '../options.js';
import type { Store } from '../store/types.js';
import { hashOf, newCode, newToken } from '../tokens.js';
import type { Dealer } from './match.js';
import { OpenRoom, type RoomServices } from './open-room.js';
import { Processes } from './processes.js';
import { formatRoom, newRoom } from './room.js';

/** For this long, an old link says that its room has expired, and its code is not given to another room. */
const REMEMBER_MS = 90 * DAY_MS;
const EXPIRE_EVERY_MS = 600_000;
const CHECK_MS = 2000;
const LEASE_MS = 12_000;
const BOT_PAUSE_MS = 800;
const MAX_CODE_TRIES = 10;

export class Rooms {
  readonly dealer: Dealer;
  /** Whether the last check reached the store. */
  storeWorks = true;

  readonly #open = new Map<string, OpenRoom>();
  readonly #store: Store;
  readonly #log: Logger;
  readonly #services: RoomServices;
  readonly #idleMs: number;
  readonly #checkMs: number;
  #timer?: NodeJS.Timeout;
  #checking?: Promise<void>;
  #nextExpiry = 0;

  constructor({
    store,
    log,
    deal,
    idleMs = USUAL_IDLE_DAYS * DAY_MS,
    checkMs = CHECK_MS,
    botPauseMs = BOT_PAUSE_MS,
  }: ServerOptions) {
    this.dealer = deal ?? ((match) => match.nextRound());
    this.#store = store;
    this.#log = log;
    this.#idleMs = idleMs;
    this.#checkMs = checkMs;
    this.#services = {
      store,
      log,
      botPauseMs,
      processes: new Processes(store, Math.max(LEASE_MS, 2 * checkMs)),
      onStoreError: (error) => this.#onStoreError(error),
      onUnused: (room) => this.#open.get(room.code) === room && this.#open.delete(room.code),
    };
  }

  async start(): Promise<void> {
    this.#store.listen({
      onChange: (code, version) => this.#open.get(code)?.review(version),
      onError: () => void this.#check(),
    });
    this.#timer = setInterval(() => void this.#check(), this.#checkMs);
    await this.#check();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all([this.#checking, ...[...this.#open.values()].map((room) => room.stop())]);
    // A lease that cannot be ended runs out by itself.
    await this.#services.processes.end().catch(() => undefined);
  }

  async create(options: RoomOptions): Promise<{ code: string; ownerToken: string }> {
    const ownerToken = newToken();
    const data = formatRoom(newRoom(options, hashOf(ownerToken)));
    for (let tries = 0; tries < MAX_CODE_TRIES; tries++) {
      const code = newCode();
      if (await this.#store.create(code, data).catch(this.#services.onStoreError))
        return { code, ownerToken };
    }
    return refuse('too-many', 'The server has no free code for another room.');
  }

  /** The caller must add a member at once: a room with none is dropped. */
  open(code: string): OpenRoom {
    if (!this.#open.has(code)) this.#open.set(code, new OpenRoom(code, this.#services));
    return this.#open.get(code)!;
  }

  #onStoreError(err: unknown): never {
    // An outage is logged once, when it starts.
    if (this.storeWorks) this.#log.error({ err }, 'The database refused a request.');
    return refuse('not-saved', 'The server cannot save at the moment. Nothing is lost: try again shortly.');
  }

  #check(): Promise<void> | undefined {
    if (!this.#timer) return undefined;
    return (this.#checking ??= this.#compareWithStore()
      .then(
        () => this.#setStoreWorks(true),
        (error: unknown) => this.#setStoreWorks(false, error),
      )
      .finally(() => (this.#checking = undefined)));
  }

  /** A notice of a change can be missed, so the versions are also compared. */
  async #compareWithStore(): Promise<void> {
    await this.#services.processes.renew();
    await this.#expireIfDue();
    const rooms = [...this.#open.values()];
    const known = rooms.map(({ snapshot }) => snapshot?.version ?? 0);
    const versions = await this.#store.versions(rooms.map(({ code }) => code));
    rooms.forEach((room, index) => {
      const stored = versions.get(room.code) ?? 0;
      // The stored version is lower than the known one if the room has expired or was restored from a backup.
      room.review(stored < known[index]! ? undefined : stored);
    });
  }

  async #expireIfDue(): Promise<void> {
    if (performance.now() < this.#nextExpiry) return;
    const rooms = await this.#store.expire(this.#idleMs, REMEMBER_MS);
    this.#nextExpiry = performance.now() + Math.min(EXPIRE_EVERY_MS, this.#idleMs / 2);
    if (rooms) this.#log.info({ rooms }, 'Idle rooms expired.');
  }

  #setStoreWorks(works: boolean, err?: unknown): void {
    if (works === this.storeWorks) return;
    this.storeWorks = works;
    if (works) this.#log.info('The database works again.');
    else this.#log.error({ err }, 'The database cannot be written to.');
    for (const room of this.#open.values()) for (const member of room.members) member.onStorage(works);
  }
}
