// One device's connection: each message is counted, checked, carried out and answered.
import { HexacodoError } from 'hexacodo';
import type { Wire } from 'hexacodo/online';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { refuse } from './errors.js';
import type { RateLimits } from './limits.js';
import { type Message, readMessage } from './messages.js';
import type { Rooms } from './rooms/rooms.js';
import { Visit } from './rooms/visit.js';

export interface ConnectionServices {
  rooms: Rooms;
  limits: RateLimits;
  log: Logger;
  site: string | undefined;
}

type Answer = (reply: Wire.Reply<Wire.RequestName>) => void;

/** A connection that is in no room by then is closed. */
const JOIN_MS = 60_000;
/** These refusals tell a stranger that a guess was wrong. */
const WRONG_GUESSES = ['no-room', 'room-expired', 'bad-token'];

export class Connection {
  readonly #socket: Socket;
  readonly #address: string;
  readonly #services: ConnectionServices;
  #visit?: Visit;

  constructor(socket: Socket, address: string, services: ConnectionServices) {
    this.#socket = socket;
    this.#address = address;
    this.#services = services;
    const timer = setTimeout(() => this.#visit?.isOver !== false && socket.disconnect(true), JOIN_MS);
    socket.on('disconnect', () => {
      clearTimeout(timer);
      void this.#visit?.end();
    });
  }

  /** It never rejects. A message that asks for no answer is refused in silence. */
  async receive(name: unknown, values: unknown[]): Promise<void> {
    const { limits, log } = this.#services;
    const [request] = values;
    const answer = typeof values.at(-1) === 'function' ? (values.at(-1) as Answer) : undefined;
    try {
      if (!(await limits.messages.count(this.#address))) limits.messages.refuse();
      if (await limits.refusals.isReached(this.#socket.id)) limits.refusals.refuse();
      if (!answer || values.length !== 2)
        refuse('bad-message', 'A request is one object, and awaits an answer.');
      if (this.#socket.connected) await this.#carryOut(readMessage(name, request), answer);
    } catch (err) {
      const isRefusal = err instanceof HexacodoError;
      if (isRefusal) log.debug({ code: err.code }, 'A request was refused.');
      else log.error({ err }, 'A request failed.');
      const { code, message } = isRefusal ? err : new HexacodoError('not-saved', 'The server failed.');
      if (code !== 'not-saved' && code !== 'too-many') await limits.refusals.count(this.#socket.id);
      answer?.({ error: { code, message } });
    }
  }

  async #carryOut(message: Message, answer: Answer): Promise<void> {
    if (message.name === 'create') return answer(await this.#create(message.request));
    if (message.name === 'join') return this.#join(message.request, answer);
    if (!this.#visit || this.#visit.isOver) refuse('no-room', 'Join a room first.');
    return this.#visit.take(message, answer);
  }

  async #create(options: Wire.Request<'create'>): Promise<Wire.Answer<'create'>> {
    const { rooms, limits, log, site } = this.#services;
    if (!(await limits.rooms.count(this.#address))) limits.rooms.refuse();
    const room = await rooms.create(options);
    log.info({ players: options.players }, 'A room was made.');
    return { ...room, site };
  }

  async #join(request: Wire.Request<'join'>, answer: Answer): Promise<void> {
    const { rooms, limits, site } = this.#services;
    // A try counts as wrong until it succeeds, so that many tries at once cannot pass the limit.
    const mayGuess = await limits.guesses.count(this.#address);
    let isWrong = false;
    let visit: Visit | undefined;
    try {
      // A right token always gets in, so that one pupil's guesses lock nobody out of a seat.
      if (!mayGuess && request.token === undefined) limits.guesses.refuse();
      if (this.#visit?.isOver === false) refuse('bad-message', 'This connection is in a room already.');
      if (!this.#socket.connected) return;
      visit = new Visit(
        rooms.open(request.code),
        rooms.dealer,
        (name, value) => void this.#socket.emit(name, value),
      );
      this.#visit = visit;
      const token = await visit.enter(request);
      answer({ ...visit.welcome(), token, site });
      if (!rooms.storeWorks) visit.onStorage(false);
    } catch (error) {
      void visit?.end();
      isWrong = error instanceof HexacodoError && WRONG_GUESSES.includes(error.code);
      if (isWrong && !mayGuess) limits.guesses.refuse();
      throw error;
    } finally {
      if (!isWrong) await limits.guesses.uncount(this.#address);
    }
  }
}
