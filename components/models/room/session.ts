import { HexacodoError } from '../../../src/errors.js';
import { createRoom, joinRoom } from '../../../src/online/join.js';
import type { JoinOptions, Room, RoomOptions } from '../../../src/online/types.js';
import { differs } from '../data.js';
import { Model } from '../model.js';
import { RoomSource } from './room-source.js';
import type { SavedRooms } from './saved-rooms.js';
import { readTicket } from './ticket.js';
import type { Outage, Problem, Stage, Ticket } from './types.js';

const OUTAGES: unknown[] = ['offline', 'not-saved', 'too-many'] satisfies Outage[];
const RETRY_MS = 3000;

/** One screen's way through the rooms of a server. Its listeners are given each new problem. */
export class RoomSession extends Model<Problem | void> {
  stage: Stage = 'start';
  /** The room that is open, or being opened. */
  ticket?: Ticket;
  room?: Room;
  source?: RoomSource;
  problem?: Problem;
  /** The server has yet to answer, so a second press does nothing. */
  isBusy = false;
  readonly saved: SavedRooms;

  readonly #server: string;
  /** It grows whenever the person goes elsewhere, so that a late answer can tell that it is late. */
  #visit = 0;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #unsubscribe?: () => void;
  #isSuspended = false;

  constructor(server: string, saved: SavedRooms) {
    super();
    this.#server = server;
    this.saved = saved;
  }

  /** What keeps the room out of reach for now. */
  get outage(): Outage | undefined {
    const code = this.stage === 'opening' ? this.problem?.code : this.room?.problem;
    return OUTAGES.includes(code) ? (code as Outage) : undefined;
  }

  get isWatching(): boolean {
    return this.stage === 'inside' && !this.ticket!.token;
  }

  get isOwnTurn(): boolean {
    const { state, seat, seats } = this.room ?? {};
    if (!state || state.over || state.view.result) return false;
    return state.view.turn === seat && seats![seat]!.kind === 'human';
  }

  /** Goes to the start screen or to the form. Any seat is kept. */
  goTo(stage: 'start' | 'making', problem?: Problem): void {
    if (this.ticket) this.saved.leaveCurrent(this.ticket.code);
    this.#moveOn(stage, undefined, problem);
  }

  /** Opens a code or a link, as someone typed or pasted it. */
  openText(text: string, more: Partial<Ticket> = {}): void {
    try {
      this.open({ ...readTicket(text), ...more });
    } catch (error) {
      this.goTo('start', { ...problemOf(error), isMistyped: true });
    }
  }

  /** Returns to the place that the ticket or this browser holds in a room. With none, shows the invitation. */
  open({ code, token, ownerToken, watch }: Ticket, problem?: Problem): void {
    const saved = this.saved.find(code);
    const ticket = {
      code,
      token: watch ? undefined : (token ?? saved?.token),
      // Nothing checks a link's token until it is used, so it never replaces one that is saved.
      ownerToken: saved?.ownerToken ?? ownerToken,
      watch: watch ?? (!token && !saved?.token && saved?.watch),
    };
    this.#moveOn('opening', ticket, problem);
    void this.#connect();
  }

  async make(options: RoomOptions, name: string, watch: boolean): Promise<void> {
    await this.#request(async (isLate) => {
      const { code, ownerToken } = await createRoom(this.#server, options);
      this.saved.remember({ code, ownerToken, watch }, !isLate());
      if (isLate()) return;
      const ticket = { code, ownerToken, watch };
      if (watch) return this.open(ticket);
      // The room exists by now, so a second try must not make another.
      await this.#takeSeat(ticket, name, isLate).catch(
        (error) => isLate() || this.open(ticket, problemOf(error)),
      );
    });
  }

  async sit(name: string): Promise<void> {
    const { code, ownerToken } = this.ticket!;
    // Another tab may have taken a seat since this one showed the invitation.
    if (this.saved.find(code)?.token) return this.open({ code, ownerToken, watch: false });
    await this.#request((isLate) => this.#takeSeat({ code, ownerToken }, name, isLate));
  }

  watch(): void {
    if (!this.isBusy) this.#enter(this.room!, { ...this.ticket!, watch: true });
  }

  /** A watcher goes back to the invitation, or to the seat that this browser holds. */
  stopWatching(): void {
    this.open({ ...this.ticket!, watch: false });
  }

  /** Frees the seat, before the match has begun. */
  async leave(): Promise<void> {
    const [room, ticket] = [this.room!, this.ticket!];
    if (!ticket.token) return this.goTo('start');
    await this.#request(async (isLate) => {
      // The room closes as it is left, which is no news to show.
      this.#unsubscribe?.();
      try {
        await room.leave();
      } catch (error) {
        if (!isLate()) this.#listenTo(room);
        throw error;
      }
      this.saved.dropSeat(ticket);
      if (!isLate()) this.goTo('start');
    });
  }

  async giveToBot(seat: number): Promise<void> {
    const ticket = this.ticket!;
    await this.#request(() => this.room!.giveToBot(seat, ticket.ownerToken!));
    if (this.problem?.code !== 'bad-token' || ticket !== this.ticket) return;
    this.saved.dropOwnerToken(ticket.code);
    this.ticket = { ...ticket, ownerToken: undefined };
    this.notify();
  }

  takeBack(): Promise<void> {
    return this.#request(() => this.room!.takeBack());
  }

  dismissProblem(): void {
    this.#show(undefined);
  }

  /** Tests the connection now, as a page must when it wakes. */
  refresh(): void {
    if (this.#retryTimer) void this.#connect();
    else this.room?.refresh();
  }

  /** Disconnects until `resume`. */
  suspend(): void {
    this.#isSuspended = true;
    this.saved.suspend();
    this.#moveOn(this.ticket ? 'opening' : this.stage, this.ticket);
  }

  resume(): void {
    this.saved.resume();
    if (!this.#isSuspended) return;
    this.#isSuspended = false;
    if (this.ticket) this.open(this.ticket);
  }

  #moveOn(stage: Stage, ticket?: Ticket, problem?: Problem): void {
    this.#visit++;
    this.#stopRetrying();
    this.#unsubscribe?.();
    this.room?.close();
    Object.assign(this, { stage, ticket, room: undefined, source: undefined, isBusy: false });
    this.#show(problem);
  }

  #show(problem: Problem | undefined): void {
    this.problem = problem;
    this.notify(problem);
  }

  #stopRetrying(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
  }

  async #request(action: (isLate: () => boolean) => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    const visit = this.#visit;
    const isLate = (): boolean => visit !== this.#visit;
    this.isBusy = true;
    this.#show(undefined);
    const problem = await action(isLate).then(() => undefined, problemOf);
    if (isLate()) return;
    this.isBusy = false;
    this.#show(problem);
  }

  async #takeSeat(ticket: Ticket, name: string, isLate: () => boolean): Promise<void> {
    this.saved.rename(name.trim());
    const room = await joinRoom(this.#server, ticket.code, { name: name.trim() || undefined });
    const seated = { ...ticket, token: room.token };
    if (!isLate()) return this.#enter(room, seated);
    // The seat is taken all the same, and the list leads back to it.
    this.saved.remember(seated, false);
    room.close();
  }

  async #connect(): Promise<void> {
    this.#stopRetrying();
    if (this.#isSuspended) return;
    const [visit, ticket] = [this.#visit, this.ticket!];
    const options: JoinOptions = ticket.token ? { token: ticket.token } : { watch: true };
    const answer = await joinRoom(this.#server, ticket.code, options).catch(problemOf);
    if (!('subscribe' in answer)) return void (visit === this.#visit && this.#onShutOut(answer));
    if (visit !== this.#visit) return answer.close();
    this.#enter(answer, ticket, this.outage ? undefined : this.problem);
  }

  #enter(room: Room, ticket: Ticket, problem?: Problem): void {
    this.#visit++;
    this.#unsubscribe?.();
    if (room !== this.room) {
      this.room?.close();
      this.source = new RoomSource(room, (error) => room === this.room && this.#show(problemOf(error)));
    }
    const stage = ticket.token || ticket.watch ? 'inside' : 'invited';
    Object.assign(this, { stage, ticket, room, problem, isBusy: false });
    if (stage === 'inside' || ticket.ownerToken) this.saved.remember(ticket, true);
    this.#listenTo(room);
  }

  #listenTo(room: Room): void {
    let seen: { progress?: unknown[]; names?: string[] } = {};
    const onChange = (): void => {
      const { status, problem, state, seats } = room;
      if (status === 'expired')
        return this.#onShutOut({ code: 'room-expired', message: 'The room has expired.' });
      if (problem && !this.outage)
        return this.#onShutOut({ code: problem, message: 'The server has not taken this device back.' });
      const progress = [status, state?.epoch, state?.view.history?.length];
      const names = seats.flatMap(({ name }) => name || []);
      // A refusal is outdated once the match goes on, or the connection is back.
      if (
        seen.progress &&
        differs(progress, seen.progress) &&
        status !== 'offline' &&
        this.stage === 'inside'
      )
        this.problem = undefined;
      if (differs(names, seen.names)) this.saved.noteNames(room.code, names);
      seen = { progress, names };
      this.notify();
    };
    // The source passes on every change of the room, once it has followed it.
    this.#unsubscribe = this.source!.subscribe(onChange);
    onChange();
  }

  #onShutOut(problem: Problem): void {
    const { code } = problem;
    const ticket = this.ticket!;
    if (code === 'bad-token' && ticket.token) {
      this.saved.dropSeat(ticket);
      this.open({ code: ticket.code }, problem);
    } else if (code === 'no-room' || code === 'room-expired') {
      this.saved.unlist(ticket.code);
      this.goTo('start', problem);
    } else if (OUTAGES.includes(code)) {
      this.#retryTimer = setTimeout(() => this.refresh(), RETRY_MS);
      if (code !== this.problem?.code) this.#show(problem);
    } else {
      this.#moveOn('opening', ticket, problem);
    }
  }
}

/** Anything but a `HexacodoError` is a bug. */
function problemOf(error: unknown): Problem {
  if (!(error instanceof HexacodoError)) throw error;
  return { code: error.code, message: error.message };
}
