import { readObject, reject } from '../input.js';
import { inviteUrl, readRoomCode } from './code.js';
import { ask, connect, readServer, whenConnected } from './connection.js';
import { RemoteRoom } from './room.js';
import type { CreatedRoom, JoinOptions, Room, RoomOptions } from './types.js';

/** Makes a room on a server. The maker then takes a seat with `joinRoom`, like everyone else. */
export async function createRoom(server: string, options: RoomOptions): Promise<CreatedRoom> {
  const address = readServer(server);
  readObject(options, 'The options');
  const socket = connect(address);
  try {
    await whenConnected(socket);
    const { code, ownerToken, site = address } = await ask(socket, 'create', options);
    return { code, url: inviteUrl(site, code), ownerToken };
  } finally {
    socket.close();
  }
}

/** Takes the first free seat, returns to a seat, or watches. `code` may also be the link that invites. */
export async function joinRoom(server: string, code: string, options: JoinOptions = {}): Promise<Room> {
  const { name, token, watch } = readObject(options, 'The options') as JoinOptions;
  for (const [key, value] of Object.entries({ name, token })) {
    if (typeof (value ?? '') !== 'string') reject('bad-option', key, 'a text', value);
  }
  return RemoteRoom.join(readServer(server), readRoomCode(code), {
    name: name ?? undefined,
    token: token || undefined,
    watch: Boolean(watch),
  });
}
