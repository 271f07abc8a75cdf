import { readList, readObject } from '../../../src/input.js';
import { MAX_PLAYERS } from '../../../src/limits.js';
import { readRoomCode } from '../../../src/online/code.js';
import { readSavedText } from '../input.js';
import { MergedValue } from '../saving/merged-value.js';
import type { TextStorage } from '../saving/storage.js';
import type { SavedRoom, Ticket } from './types.js';

interface Rooms {
  /** The name that the person last gave. */
  name: string;
  /** The latest first. */
  rooms: SavedRoom[];
}

const KIND = 'rooms';
const MAX_ROOMS = 100;

function readRoom(value: unknown): SavedRoom {
  const { server, code, token, ownerToken, watch, names, unlisted, current } = readObject(value, 'A room');
  return {
    server: readSavedText(server, 'server'),
    code: readRoomCode(code),
    names: readList(names, 'names', 0, MAX_PLAYERS, 'bad-save').map((name) => readSavedText(name, 'A name')),
    ...(token !== undefined && { token: readSavedText(token, 'token') }),
    ...(ownerToken !== undefined && { ownerToken: readSavedText(ownerToken, 'ownerToken') }),
    ...(watch === true && { watch }),
    ...(unlisted === true && { unlisted }),
    ...(current === true && { current }),
  };
}

const FORMAT = {
  kind: KIND,
  version: 1,
  read: ({ name, rooms }: Record<string, unknown>): Rooms => ({
    name: readSavedText(name, 'name'),
    rooms: readList(rooms, 'rooms', 0, MAX_ROOMS, 'bad-save').map(readRoom),
  }),
  write: (rooms: Rooms) => rooms,
  blank: (): Rooms => ({ name: '', rooms: [] }),
};

/** The seats that this browser holds on one server. A token is never offered to another server. */
export class SavedRooms extends MergedValue<Rooms> {
  declare value: Rooms;
  readonly #server: string;
  readonly #lastWrite: { hasFailed: boolean };

  constructor(storage: TextStorage, server: string, name?: string) {
    const lastWrite = { hasFailed: false };
    const set: TextStorage['set'] = (key, text) => !(lastWrite.hasFailed = !storage.set(key, text));
    super(FORMAT, { get: (key) => storage.get(key), watch: (listener) => storage.watch(listener), set });
    this.#server = server;
    this.#lastWrite = lastWrite;
    this.openPath(name ? `${KIND}:${name}` : KIND);
  }

  /** Storage is blocked or full, so the seats last only as long as the page. */
  get isVolatile(): boolean {
    return this.#lastWrite.hasFailed;
  }

  get listed(): SavedRoom[] {
    return this.#own.filter(({ unlisted }) => !unlisted);
  }

  get current(): SavedRoom | undefined {
    return this.#own.find(({ current }) => current);
  }

  /** The latest place in that room, whichever tab took it. */
  find(code: string): SavedRoom | undefined {
    this.refresh();
    return this.#own.find((room) => room.code === code);
  }

  rename(name: string): void {
    this.update((value) => ({ ...value, name }));
  }

  /** Puts a place first. Another seat of the same room stays, so that opening someone's link costs no seat. */
  remember({ code, token, ownerToken, watch }: Ticket, current: boolean): void {
    const server = this.#server;
    this.#change((rooms) => {
      const inRoom = rooms.filter((room) => room.server === server && room.code === code);
      const replaced = inRoom.filter((room) => !token || !room.token || room.token === token);
      const earlier = replaced[0];
      const room = readRoom({
        server,
        code,
        names: earlier?.names ?? [],
        token: token ?? earlier?.token,
        ownerToken: ownerToken ?? inRoom.find((other) => other.ownerToken)?.ownerToken,
        watch,
        current,
      });
      const others = rooms.filter((other) => other !== earlier);
      return [room, ...(current ? this.#withNoCurrent(others) : others)].slice(0, MAX_ROOMS);
    });
  }

  noteNames(code: string, names: string[]): void {
    this.#edit(code, (room) => ({ ...room, names }));
  }

  /** The next visit opens on the start screen. */
  leaveCurrent(code: string): void {
    this.#edit(code, (room) => ({ ...room, current: false }));
  }

  unlist(code: string): void {
    this.#edit(code, (room) => ({ ...room, unlisted: true, current: false }));
  }

  /** The seat is no more. The maker's token outlives it. */
  dropSeat({ code, token }: Ticket): void {
    this.#edit(code, (room) => {
      if (room.token !== token) return room;
      return room.ownerToken ? { ...room, token: undefined, current: false } : undefined;
    });
  }

  dropOwnerToken(code: string): void {
    this.#edit(code, (room) => ({ ...room, ownerToken: undefined }));
  }

  get #own(): SavedRoom[] {
    return this.value.rooms.filter(({ server }) => server === this.#server);
  }

  #withNoCurrent(rooms: SavedRoom[]): SavedRoom[] {
    return rooms.map((room) => (room.server === this.#server ? readRoom({ ...room, current: false }) : room));
  }

  #edit(code: string, edit: (room: SavedRoom) => SavedRoom | undefined): void {
    this.#change((rooms) =>
      rooms.flatMap((room) => {
        const edited = room.server === this.#server && room.code === code ? edit(room) : room;
        return edited ? [readRoom(edited)] : [];
      }),
    );
  }

  #change(change: (rooms: SavedRoom[]) => SavedRoom[]): void {
    this.update((value) => ({ ...value, rooms: change(value.rooms) }));
  }
}
