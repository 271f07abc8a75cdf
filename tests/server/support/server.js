// A server in the test's own process, and devices that are closed when the test ends.
import { legalMoves } from 'hexacodo';
import { createRoom, joinRoom } from 'hexacodo/online';
import pino from 'pino';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../scripts/ports.js';
import { startServer } from '../../../server/server.ts';
import { openStore } from '../../../server/store/open.ts';

/** `database` is what a store's `fresh()` gives. `wrap` may put something between the server and its store. */
export async function serve(database, { wrap = (store) => store, ...options } = {}) {
  const logs = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(line) });
  const store = wrap(await openStore(database));
  const server = await startServer({
    store,
    log,
    host: LOOPBACK,
    port: 0,
    botPauseMs: 0,
    checkMs: 200,
    ...options,
  });
  onTestFinished(() => server.close());
  return { ...server, store, logs, url: `http://${LOOPBACK}:${server.port}` };
}

export async function join(url, code, options) {
  const room = await joinRoom(url, code, options);
  onTestFinished(() => room.close());
  return room;
}

/** Resolves once `holds(room)` is true. */
export function until(room, holds) {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds(room)) return;
      stop();
      resolve();
    };
    const stop = room.subscribe(check);
    check();
  });
}

/** Makes a room and seats a device on each human seat. */
export async function seatAll(url, options = { players: ['human', 'human'] }) {
  const made = await createRoom(url, options);
  const rooms = [];
  for (const player of options.players) {
    if (player === 'human') rooms.push(await join(url, made.code, { name: `Person ${rooms.length + 1}` }));
  }
  await Promise.all(rooms.map((room) => until(room, ({ state }) => state)));
  return { ...made, rooms };
}

/** Each device plays its first legal move in its turn, until the round that it shows is over. */
export async function playRound(rooms) {
  const play = async (room) => {
    for (;;) {
      await until(room, ({ state: { view } }) => view.result || view.turn === view.seat);
      if (room.state.view.result) return;
      await room.play(legalMoves(room.state.view)[0]);
    }
  };
  await Promise.all(rooms.map(play));
}

/** A bare connection, for what the client never sends. `heard` holds every answer and notice. */
export async function rawDevice(url, options) {
  const socket = io(url, {
    auth: { protocol: 1 },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.onAny((...notice) => heard.push(notice));
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return { socket, heard, ask: (name, ...values) => socket.emitWithAck(name, ...values) };
}
