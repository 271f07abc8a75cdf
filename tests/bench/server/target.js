// The process that is measured: the server on one of its stores, or the bare relay.
import { once } from 'node:events';
import { createServer } from 'node:http';
import pino from 'pino';
import { Server } from 'socket.io';
import { openStore, startServer } from '../../../dist/server/index.js';
import { LOOPBACK } from '../../../scripts/ports.js';
import { dealOf } from './deals.js';

/** Every message is still counted. */
const NEVER_REACHED = { times: 1e9, seconds: 5 };

async function startRooms(database) {
  let deals = 0;
  const { port } = await startServer({
    store: await openStore(database),
    log: pino({ level: 'warn' }),
    host: LOOPBACK,
    port: 0,
    limits: { rooms: NEVER_REACHED, guesses: NEVER_REACHED, messages: NEVER_REACHED },
    deal: (match) => dealOf(deals++, match.opener),
  });
  return port;
}

/** It forwards each message to the other seat and acknowledges it. It checks nothing, and keeps nothing. */
async function startRelay() {
  const http = createServer();
  const waiting = new Map();
  new Server(http, { serveClient: false }).on('connection', (socket) => {
    socket.on('join', ({ code }, answer) => {
      const other = waiting.get(code);
      if (waiting.delete(code)) [socket.data, other.data] = [other, socket];
      else waiting.set(code, socket);
      answer({});
    });
    const forward = (message, answer) => {
      socket.data.emit('update', message);
      answer({});
    };
    socket.on('play', forward).on('nextRound', forward);
  });
  await once(http.listen(0, LOOPBACK), 'listening');
  return http.address().port;
}

const QUESTIONS = {
  start: (database) => (database ? startRooms(database) : startRelay()),
  cpu: () => process.cpuUsage(),
  memory() {
    globalThis.gc();
    return process.memoryUsage();
  },
};

process.on('message', async ([name, value]) => process.send(await QUESTIONS[name](value)));
process.on('disconnect', () => process.exit());
