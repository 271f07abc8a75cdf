// One connection's stay in one room: the steps that it may take, and the updates that it is sent.
import { HexacodoError } from 'hexacodo';
import type { Wire } from 'hexacodo/online';
import { refuse } from '../errors.js';
import type { Message } from '../messages.js';
import { hashOf, newToken } from '../tokens.js';
import { type Dealer, endMatch, nextRound, play, rematch } from './match.js';
import type { Member, OpenRoom } from './open-room.js';
import { type Room, settingsOf, withSeat } from './room.js';
import { giveToBot, leaveSeat, playingSeat, seatOf, takeBack, takeSeat } from './seats.js';
import { type Snapshot, UpdateWriter } from './updates.js';

export type Notify = <Name extends keyof Wire.Notices>(
  name: Name,
  value: Parameters<Wire.Notices[Name]>[0],
) => void;

type Step = Exclude<Message, { name: 'create' | 'join' }>;

export class Visit implements Member {
  token: string | undefined;
  readonly #room: OpenRoom;
  readonly #dealer: Dealer;
  readonly #notify: Notify;
  readonly #writer = new UpdateWriter();
  #isWelcomed = false;
  /** While a request waits, its answer will carry the update, which saves a message. */
  #requests = 0;

  constructor(room: OpenRoom, dealer: Dealer, notify: Notify) {
    this.#room = room;
    this.#dealer = dealer;
    this.#notify = notify;
    room.members.add(this);
  }

  get isOver(): boolean {
    return !this.#room.members.has(this);
  }

  /** Takes a seat, returns to one, or watches. It gives the token of a seat that is new. */
  async enter({ name, claim, token }: Wire.Request<'join'>): Promise<string | undefined> {
    if (token === undefined && claim !== undefined) {
      const fresh = newToken();
      const person = { name: name || undefined, token: (this.token = hashOf(fresh)), claim: hashOf(claim) };
      await this.#room.change((room) => takeSeat(room, person, this.#dealer));
      return fresh;
    }
    await this.#room.reload();
    if (token === undefined) return undefined;
    const hash = hashOf(token);
    if (seatOf(this.#room.snapshot!.room, hash) === undefined) {
      refuse('bad-token', 'This token opens no seat in this room.');
    }
    this.token = hash;
    await this.#room.notePresence();
    return undefined;
  }

  /** The first update. It must be sent at once, because later ones build on it. */
  welcome(): Pick<Wire.Welcome, 'settings' | 'seat' | 'update'> {
    const { snapshot } = this.#room;
    if (!snapshot) refuse('room-expired', 'The room has just expired.');
    const seat = seatOf(snapshot.room, this.token);
    if (this.token && seat === undefined) refuse('bad-token', 'The seat has just been freed.');
    this.#isWelcomed = true;
    return { settings: settingsOf(snapshot.room), seat, update: this.#writer.next(snapshot, seat)! };
  }

  /** Takes a step, and answers once it is stored. A device that is refused is first brought up to date. */
  async take(step: Step, answer: (changed: Wire.Changed) => void): Promise<void> {
    this.#requests++;
    try {
      if (step.name === 'refresh') await this.#room.reload();
      else await this.#room.change((room) => this.#after(room, step));
      if (step.name === 'leave') void this.end();
      const { snapshot } = this.#room;
      answer({ update: snapshot && this.#writer.next(snapshot, seatOf(snapshot.room, this.token)) });
    } finally {
      this.#requests--;
      if (this.#room.snapshot && !this.isOver) this.onSnapshot(this.#room.snapshot);
    }
  }

  end(): Promise<void> {
    return this.#room.remove(this);
  }

  onSnapshot(snapshot: Snapshot): void {
    if (!this.#isWelcomed || this.#requests) return;
    const seat = seatOf(snapshot.room, this.token);
    if (this.token && seat === undefined) {
      void this.end();
      return this.onRemoved(new HexacodoError('bad-token', 'The seat was freed on another device.'));
    }
    const update = this.#writer.next(snapshot, seat);
    if (update) this.#notify('update', update);
  }

  onStorage(works: boolean): void {
    if (this.#isWelcomed) this.#notify('storage', works);
  }

  onRemoved({ code, message }: HexacodoError): void {
    if (this.#isWelcomed) this.#notify('removed', { code, message });
  }

  #after(room: Room, { name, request }: Step): Room {
    if (name === 'giveToBot') return giveToBot(room, request.seat, hashOf(request.ownerToken), this.#dealer);
    if (name === 'takeBack') return takeBack(room, this.token);
    if (name === 'leave') return leaveSeat(room, this.token);
    if (name === 'play') return this.#afterMove(room, request);
    playingSeat(room, this.token);
    if (name === 'nextRound') return nextRound(room, request.deal, this.#dealer);
    if (name === 'rematch') return rematch(room, request.deal, this.#dealer);
    return name === 'end' ? endMatch(room, request.deal) : room;
  }

  #afterMove(room: Room, { id, move, ...moment }: Wire.Request<'play'>): Room {
    if (room.seats.some(({ token, lastMove }) => token === this.token && lastMove === id)) return room;
    const seat = playingSeat(room, this.token);
    return withSeat(play(room, seat, moment, move), seat, { ...room.seats[seat], lastMove: id });
  }
}
