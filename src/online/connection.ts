// One connection to a server: it asks, and turns each refusal into an error.
import { io, type Socket } from 'socket.io-client';
import { HexacodoError } from '../errors.js';
import { reject } from '../input.js';
import type { Answer, Handshake, Refusal, Reply, Request, RequestName } from './protocol.js';

const HANDSHAKE: Handshake = { protocol: 1 };
/** A server that says nothing for this long is taken for lost. */
const ANSWER_MS = 10_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** A server drops a connection that sends more than this. */
const MAX_MESSAGE_BYTES = 16_000;

/** The server's address with a closing slash. In a page, it may be relative. */
export function readServer(server: unknown): string {
  try {
    const url = new URL((server as string).trim(), (server as string).trim() && globalThis.location?.href);
    if (/^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/?$/, '/');
  } catch {
    // The error below names what is wanted.
  }
  return reject('bad-option', 'server', 'an address such as "https://play.example.org"', server);
}

export function connect(server: string): Socket {
  const { origin, pathname } = new URL(server);
  return io(origin, {
    path: `${pathname}socket.io`,
    auth: HANDSHAKE,
    forceNew: true,
    // A WebSocket needs no sticky sessions. Polling gets through the proxies that refuse one.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: ANSWER_MS,
    reconnectionDelay: FIRST_RETRY_MS,
    reconnectionDelayMax: LONGEST_RETRY_MS,
  });
}

export function errorOf({ code, message }: Refusal): HexacodoError {
  return new HexacodoError(code, message);
}

export function offlineError(): HexacodoError {
  return new HexacodoError('offline', 'The server cannot be reached.');
}

/** Why a connection was not made. A server that refuses one says why. */
export function connectionError(error: Error & { data?: Refusal }): HexacodoError {
  return error.data?.code ? errorOf(error.data) : offlineError();
}

export function whenConnected(socket: Socket): Promise<void> {
  return new Promise((resolve, refuse) => {
    socket.once('connect', resolve);
    socket.once('connect_error', (error) => refuse(connectionError(error)));
  });
}

/**
 * Sends a request. `onAnswer` runs before any later message is handled, which a promise could not ensure.
 * It rejects with the code `offline` if no answer comes: the server may then have done it, or not.
 */
export function ask<Name extends RequestName>(
  socket: Socket,
  name: Name,
  request: Request<Name>,
  { onAnswer, ms = ANSWER_MS }: { onAnswer?: (answer: Answer<Name>) => void; ms?: number } = {},
): Promise<Answer<Name>> {
  return new Promise((resolve, refuse) => {
    if (!socket.connected) throw offlineError();
    if (new TextEncoder().encode(JSON.stringify(request)).length > MAX_MESSAGE_BYTES) {
      throw new HexacodoError('too-large', `A message may have at most ${MAX_MESSAGE_BYTES} bytes.`);
    }
    socket.timeout(ms).emit(name, request, (lost: unknown, reply: Reply<Name>) => {
      if (lost) return refuse(offlineError());
      if ('error' in reply) return refuse(errorOf(reply.error));
      onAnswer?.(reply);
      resolve(reply);
    });
  });
}

/** 128 random bits. `randomUUID` is missing from pages served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
