// One device's place in a room. The server judges everything: this only mirrors what it is sent.
import type { Socket } from 'socket.io-client';
import { fail, HexacodoError } from '../errors.js';
import type { MatchState } from '../match-source.js';
import { formatMove, readMove } from '../notation/moves.js';
import type { Move } from '../types.js';
import { inviteUrl } from './code.js';
import { ask, connect, connectionError, errorOf, offlineError, randomId } from './connection.js';
import type { Changed, Refusal, Request, RequestName, Update, Welcome } from './protocol.js';
import { stateAfter } from './state.js';
import type { JoinOptions, Room, RoomSeat, RoomSettings, RoomStatus } from './types.js';

/** After a refusal that may pass, such as a rate limit, the device asks again after this long. */
const REJOIN_MS = 2000;
/** A request whose answer was lost waits this long for the connection to come back. */
const RESEND_MS = 15_000;
const REFRESH_MS = 3000;
/** The first join is sent this many times at most, if the connection breaks before its answer. */
const JOIN_TRIES = 3;

type Change = Exclude<RequestName, 'create' | 'join'>;

// The members are not #private, which would fail behind the proxies that Vue and Svelte put around state.
export class RemoteRoom implements Room {
  status: RoomStatus = 'connecting';
  problem: Room['problem'];
  state: MatchState | undefined;
  seats: RoomSeat[] = [];
  seat: number | undefined;
  settings!: RoomSettings;
  token: string;
  url = '';

  private readonly socket: Socket;
  private readonly listeners = new Set<() => void>();
  private readonly claim = randomId();
  /** Settles the first join. Afterwards, failures only change the status. */
  private joining?: { resolve(room: Room): void; refuse(error: Error): void; tries: number };
  private rejoinTimer?: ReturnType<typeof setTimeout>;
  private isJoined = false;
  private isClosed = false;

  private constructor(
    private readonly server: string,
    readonly code: string,
    private readonly options: JoinOptions,
  ) {
    this.token = options.watch ? '' : (options.token ?? '');
    this.socket = connect(server)
      .on('connect', () => this.enter())
      .on('connect_error', (error) => this.onLost(connectionError(error)))
      .on('disconnect', () => this.onDisconnect())
      .on('update', (update: Update) => this.apply(update))
      .on('storage', (works: boolean) => this.isJoined && this.show(works ? undefined : 'not-saved'))
      .on('removed', (reason: Refusal) => this.onLost(errorOf(reason)));
  }

  static join(server: string, code: string, options: JoinOptions): Promise<Room> {
    return new Promise((resolve, refuse) => {
      new RemoteRoom(server, code, options).joining = { resolve, refuse, tries: JOIN_TRIES };
    });
  }

  get nextRound(): Room['nextRound'] {
    return this.between('nextRound');
  }

  get end(): Room['end'] {
    return this.between('end');
  }

  get rematch(): Room['rematch'] {
    return this.between('rematch');
  }

  subscribe(listener: () => void): () => void {
    const own = (): void => listener();
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  }

  async play(move: Move | string): Promise<void> {
    const turn = this.state?.view.history?.length ?? 0;
    await this.change('play', { deal: this.deal, turn, move: formatMove(readMove(move)), id: randomId() });
  }

  giveToBot(seat: number, ownerToken: string): Promise<void> {
    return this.change('giveToBot', { seat, ownerToken });
  }

  takeBack(): Promise<void> {
    return this.change('takeBack', {});
  }

  async leave(): Promise<void> {
    await this.change('leave', {});
    this.close();
  }

  refresh(): void {
    if (this.isClosed) return;
    if (!this.socket.connected) return this.reconnect();
    if (!this.isJoined) return;
    this.send('refresh', {}, REFRESH_MS).catch(() => {
      // A dead connection is being replaced, and any other refusal leaves the room as it is.
    });
  }

  close(): void {
    this.stop();
    if (this.status !== 'expired') this.show(this.problem ?? 'offline');
    this.listeners.clear();
  }

  private get deal(): number {
    return Number(this.state?.epoch ?? 0);
  }

  private between(name: 'nextRound' | 'end' | 'rematch'): (() => Promise<void>) | undefined {
    const plays = this.seat !== undefined && this.seats[this.seat]?.kind === 'human';
    return plays ? () => this.change(name, { deal: this.deal }) : undefined;
  }

  /** Every change may be sent twice, so one whose answer was lost is sent again on the next connection. */
  private async change<Name extends Change>(name: Name, request: Request<Name>): Promise<void> {
    if (this.status === 'expired') fail('room-expired', 'The room has expired.');
    if (!this.isJoined) throw offlineError();
    try {
      await this.send(name, request);
    } catch (error) {
      if ((error as HexacodoError).code !== 'offline' || !(await this.whenBack())) throw error;
      await this.send(name, request);
    }
  }

  private async send<Name extends Change>(name: Name, request: Request<Name>, ms?: number): Promise<void> {
    const { id } = this.socket;
    try {
      const onAnswer = ({ update }: Changed): void => update && this.apply(update);
      await ask(this.socket, name, request, { onAnswer, ms });
    } catch (error) {
      // A connection that stays silent is dead, as after a change of network, though nothing has closed it.
      const isSilent = (error as HexacodoError).code === 'offline' && this.socket.id === id;
      if (isSilent && this.socket.connected) this.reconnect();
      throw error;
    }
  }

  private whenBack(): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (): void => {
        clearTimeout(timer);
        stop();
        resolve(this.isJoined);
      };
      const timer = setTimeout(settle, RESEND_MS);
      const stop = this.subscribe(() => (this.isJoined || this.isClosed) && settle());
      if (this.isJoined || this.isClosed) settle();
    });
  }

  private enter(): void {
    clearTimeout(this.rejoinTimer);
    const { code, token, claim, options, socket } = this;
    const { id } = socket;
    const place = options.watch ? {} : token ? { token } : { claim, name: options.name };
    ask(socket, 'join', { code, ...place }, { onAnswer: (welcome) => this.onWelcome(welcome) }).catch(
      (error: HexacodoError) => {
        // A connection that has closed was dealt with when it did.
        if (socket.id !== id) return;
        if (error.code === 'offline') this.reconnect();
        else this.onLost(error);
      },
    );
  }

  private onWelcome({ settings, site = this.server, seat, token = this.token, update }: Welcome): void {
    Object.assign(this, { settings, seat, token, url: inviteUrl(site, this.code), isJoined: true });
    this.problem = undefined;
    this.apply(update);
    this.joining?.resolve(this);
    this.joining = undefined;
  }

  private apply({ seats = this.seats, round }: Update): void {
    this.seats = seats;
    this.state = round && stateAfter(this.state, round, this);
    this.show(this.problem);
  }

  private onDisconnect(): void {
    this.isJoined = false;
    if (this.isClosed) return;
    if (!this.joining || --this.joining.tries === 0) this.onLost(offlineError());
  }

  private onLost(error: HexacodoError): void {
    this.isJoined = false;
    if (this.isClosed) return;
    const { code } = error;
    if (this.joining) {
      this.stop();
      this.joining.refuse(error);
    } else if (code === 'room-expired' || code === 'no-room') {
      this.stop();
      this.problem = undefined;
      this.status = 'expired';
      this.notify();
    } else if (code === 'bad-token' || code === 'other-version') {
      this.stop();
      this.show(code);
    } else {
      // Socket.IO connects again by itself, unless it is the server that refused or closed the connection.
      clearTimeout(this.rejoinTimer);
      this.rejoinTimer = setTimeout(() => this.retry(), REJOIN_MS);
      this.show(code === 'not-saved' || code === 'too-many' ? code : 'offline');
    }
  }

  private retry(): void {
    if (this.socket.connected) this.enter();
    else if (!this.socket.active) this.socket.connect();
  }

  private reconnect(): void {
    this.socket.disconnect();
    // A listener may have closed the room when it heard of the loss.
    if (!this.isClosed) this.socket.connect();
  }

  private stop(): void {
    this.isClosed = true;
    this.isJoined = false;
    clearTimeout(this.rejoinTimer);
    this.socket.close();
  }

  private show(problem: Room['problem']): void {
    this.problem = problem;
    this.status = problem ? 'offline' : this.state ? 'playing' : 'waiting';
    this.notify();
  }

  /** A listener that throws is reported, and stops neither the other listeners nor the connection. */
  private notify(): void {
    for (const listener of [...this.listeners]) {
      try {
        listener();
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
