// A room that devices of this process are in. Its copy of the room only saves reads: the store decides every step.
import { HexacodoError } from 'hexacodo';
import type { Logger } from 'pino';
import { refuse } from '../errors.js';
import type { Store } from '../store/types.js';
import { BotPlayer } from './bot.js';
import type { Processes } from './processes.js';
import { formatRoom, parseRoom, type Room } from './room.js';
import { withPresence } from './seats.js';
import { type Snapshot, snapshotOf } from './updates.js';

export interface Member {
  /** The hash of its seat's token. A watcher has none. */
  readonly token: string | undefined;
  onSnapshot(snapshot: Snapshot): void;
  onStorage(works: boolean): void;
  onRemoved(reason: HexacodoError): void;
}

export interface RoomServices {
  store: Store;
  processes: Processes;
  log: Logger;
  botPauseMs: number;
  /** Notes a failure of the store, and refuses the request. */
  onStoreError(error: unknown): never;
  /** The room has no member and nothing left to do. */
  onUnused(room: OpenRoom): void;
}

/** Each lost race means that another process saved a step, so this many in a row do not happen in play. */
const MAX_TRIES = 20;

export class OpenRoom {
  readonly code: string;
  readonly members = new Set<Member>();
  /** Undefined until the room is loaded. */
  snapshot?: Snapshot;

  readonly #services: RoomServices;
  readonly #bots: BotPlayer;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #isStopped = false;

  constructor(code: string, services: RoomServices) {
    this.code = code;
    this.#services = services;
    this.#bots = new BotPlayer({
      pauseMs: services.botPauseMs,
      change: (step) => this.change(step),
      onError: (err) => services.log.error({ err }, 'A bot failed to move.'),
    });
  }

  /**
   * Takes a step: checks it against the room, saves it if nobody saved another meanwhile, and only then tells
   * the members. `step` throws to refuse, and runs again on the newer room if it lost a race.
   */
  change(step: (room: Room) => Room): Promise<void> {
    return this.#enqueue(async () => {
      let isFresh = !this.snapshot && (await this.#load());
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const { version, room } = this.snapshot!;
        let next: Room;
        try {
          next = this.#withPresence(step(room));
        } catch (error) {
          // Only the stored room may refuse a step, and the copy may be behind it.
          if (isFresh || !(isFresh = await this.#load())) throw error;
          continue;
        }
        if (next !== room && (await this.#save(version, next))) return;
        if (next === room && isFresh) return;
        const isNewer = await this.#load();
        if (next === room && !isNewer) return;
        isFresh = true;
      }
      refuse('too-many', 'The room is too busy. Try again.');
    });
  }

  /** Reads the stored room, and tells the members if it is newer. */
  reload(): Promise<unknown> {
    return this.#enqueue(() => this.#load());
  }

  /** Stores who is connected here. If the store fails, the next `review` tries again. */
  async notePresence(): Promise<void> {
    if (!this.#isStopped) await this.change((room) => room).catch(() => undefined);
  }

  /** Reads the room again if the stored version is newer or unknown. It also retries a failed presence note or bot move. */
  review(storedVersion: number | undefined): void {
    if (!this.snapshot || this.#isStopped) return;
    const { version, room } = this.snapshot;
    if ((storedVersion ?? Infinity) > version) void this.notePresence();
    else if (!this.#waiting && this.#withPresence(room) !== room) void this.notePresence();
    else this.#publish(version, room, true);
  }

  async remove(member: Member): Promise<void> {
    if (!this.members.delete(member)) return;
    if (member.token && this.snapshot) await this.notePresence();
    else this.#closeIfUnused();
  }

  /** Starts nothing more, and waits for the steps under way. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#bots.stop();
    await this.#queue;
  }

  /** Steps run one at a time, so that those of one process never race each other. */
  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#waiting++;
    const done = this.#queue.then(task);
    const after = (): void => {
      this.#waiting--;
      this.#closeIfUnused();
    };
    this.#queue = done.then(after, after);
    return done;
  }

  #closeIfUnused(): void {
    if (this.members.size || this.#waiting) return;
    this.#bots.stop();
    this.#services.onUnused(this);
  }

  #withPresence(room: Room): Room {
    const { own, isAlive } = this.#services.processes;
    return withPresence(room, new Set([...this.members].map(({ token }) => token)), own, isAlive);
  }

  async #save(version: number, room: Room): Promise<boolean> {
    const { store, onStoreError } = this.#services;
    const isSaved = await store.save(this.code, version, formatRoom(room)).catch(onStoreError);
    if (isSaved) this.#publish(version + 1, room, true);
    return isSaved;
  }

  /** Says whether the stored room differed from the copy. */
  async #load(): Promise<boolean> {
    const { store, processes, onStoreError } = this.#services;
    const stored = await store.load(this.code).catch(onStoreError);
    if (!stored) this.#removeAll(new HexacodoError('no-room', `No room has the code ${this.code}.`));
    if (stored === 'expired') {
      this.#removeAll(new HexacodoError('room-expired', 'The room has expired, because nobody used it.'));
    }
    if (stored.version === this.snapshot?.version) return false;
    const room = parseRoom(stored.data);
    await processes.lookUp(room.seats.flatMap((seat) => seat.processes ?? []));
    this.#publish(stored.version, room, !this.snapshot);
    return true;
  }

  #removeAll(reason: HexacodoError): never {
    const members = [...this.members];
    this.members.clear();
    this.snapshot = undefined;
    for (const member of members) member.onRemoved(reason);
    throw reason;
  }

  #publish(version: number, room: Room, isSavedHere: boolean): void {
    const snapshot = (this.snapshot = snapshotOf(version, room, this.#services.processes.isAlive));
    for (const member of [...this.members]) member.onSnapshot(snapshot);
    if (!this.#isStopped) this.#bots.follow(room, isSavedHere);
  }
}
