import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { HexacodoError } from 'hexacodo';
import { Server, type Socket } from 'socket.io';
import { addressOf } from './address.js';
import { Connection, type ConnectionServices } from './connection.js';
import { MAX_MESSAGE_BYTES, rateLimits } from './limits.js';
import { checkHandshake } from './messages.js';
import type { RunningServer, ServerOptions } from './options.js';
import { Rooms } from './rooms/rooms.js';

/** A device that has lost its network without a word is marked as away after twice this, at most. */
const PING_MS = 10_000;

function answerHealth(response: ServerResponse, works: boolean): void {
  response.writeHead(works ? 200 : 503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify({ status: works ? 'ok' : 'database-failing' }));
}

/** Serves rooms until it is closed. If it cannot listen, it closes the store and rejects. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, host, site, proxies = 0 } = options;
  const rooms = new Rooms(options);
  const services: ConnectionServices = { rooms, limits: rateLimits(options.limits), log, site: undefined };
  const requests = new Set<Promise<void>>();
  let closing: Promise<void> | undefined;

  const http = createServer((request: IncomingMessage, response: ServerResponse) => {
    if (request.url?.split('?')[0] === '/healthz') answerHealth(response, rooms.storeWorks && !closing);
    else if (site) site(request, response);
    else response.writeHead(404).end();
  });
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    // Any page may embed a room. No cookie is used, so another origin gains nothing that it was not given.
    cors: { origin: '*' },
  });

  const addressOfSocket = ({ handshake }: Socket): string =>
    addressOf(handshake.address ?? '', handshake.headers['x-forwarded-for'], proxies);

  async function admit(socket: Socket): Promise<void> {
    const { messages } = services.limits;
    if (!(await messages.count(addressOfSocket(socket)))) messages.refuse();
    checkHandshake(socket.handshake.auth);
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      ({ code, message }: HexacodoError) =>
        next(Object.assign(new Error(message), { data: { code, message } })),
    );
  });

  io.on('connection', (socket) => {
    const connection = new Connection(socket, addressOfSocket(socket), services);
    socket.onAny((name: unknown, ...values: unknown[]) => {
      // A request that gets no answer is sent again, to the process that comes next.
      if (closing) return;
      const request = connection.receive(name, values).then(() => void requests.delete(request));
      requests.add(request);
    });
  });

  async function close(): Promise<void> {
    await Promise.all(requests);
    await rooms.stop();
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    await store.close();
  }

  try {
    await rooms.start();
    await once(http.listen(options.port, host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  const { port } = http.address() as AddressInfo;
  services.site = options.publicUrl?.(port);
  return { port, close: () => (closing ??= close()) };
}
