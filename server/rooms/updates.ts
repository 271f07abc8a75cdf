// All that a device is told of a room passes through this file, so this is where hands stay hidden.
import { formatRecord } from 'hexacodo';
import type { RoomSeat, Wire } from 'hexacodo/online';
import type { Progress, Room, Seat } from './room.js';
import { isFree } from './seats.js';

export interface Snapshot {
  version: number;
  room: Room;
  /** What everyone is told of the seats, and the same as text, to compare. */
  seats: RoomSeat[];
  seatsText: string;
  round: Round | undefined;
}

/** What the updates of a round are made from. It is worked out once for all the devices. */
interface Round {
  /** What a watcher who knows nothing yet is sent. */
  open: Wire.RoundUpdate;
  hands: string[];
}

export function snapshotOf(version: number, room: Room, isAlive: (process: string) => boolean): Snapshot {
  const seats = room.seats.map((seat) => publicSeat(seat, isAlive));
  return {
    version,
    room,
    seats,
    seatsText: JSON.stringify(seats),
    round: room.progress && roundOf(room.progress),
  };
}

function roundOf({ game, deal, round, totals, ranks, over }: Progress): Round {
  const { turn, board, hands, reserve, passes } = game.toSetup();
  const { result, history } = game;
  const handSizes = hands.map((hand) => hand.length);
  const open = {
    deal,
    round,
    totals,
    ranks,
    over,
    turn,
    board,
    handSizes,
    reserveSize: reserve.length,
    passes,
    hand: undefined,
    known: 0,
    turns: history,
  };
  return { open: result ? { ...open, result, leftovers: hands, record: formatRecord(game) } : open, hands };
}

function publicSeat(seat: Seat, isAlive: (process: string) => boolean): RoomSeat {
  const { bot, name, token, processes = [] } = seat;
  const named = name ? { name } : {};
  if (bot) return { kind: 'bot', level: bot, ...named, ...(token && { standIn: true }) };
  if (isFree(seat)) return { kind: 'human', free: true };
  return { kind: 'human', ...named, ...(!processes.some(isAlive) && { away: true }) };
}

/** Remembers what one connection has been sent, so that an update carries neither old moves nor the same seats. */
export class UpdateWriter {
  #version = 0;
  #seatsText = '';
  #deal = 0;
  #turns = 0;

  /** Undefined if the connection knows it all already. */
  next(
    { version, room, seats, seatsText, round }: Snapshot,
    seat: number | undefined,
  ): Wire.Update | undefined {
    const hasNewSeats = seatsText !== this.#seatsText;
    if (version === this.#version && !hasNewSeats) return undefined;
    // A database that was restored from a backup may have lost moves that the connection was sent.
    if (version < this.#version) this.#turns = 0;
    this.#version = version;
    this.#seatsText = seatsText;
    // A person whose seat a bot plays is a watcher until they take it back.
    const viewer = seat === undefined || room.seats[seat]!.bot ? undefined : seat;
    return {
      version,
      seats: hasNewSeats ? seats : undefined,
      round: round && this.#round(round, viewer),
    };
  }

  #round({ open, hands }: Round, viewer: number | undefined): Wire.RoundUpdate {
    const known = open.deal === this.#deal ? this.#turns : 0;
    this.#deal = open.deal;
    this.#turns = open.turns.length;
    return {
      ...open,
      hand: viewer === undefined ? undefined : hands[viewer],
      known,
      turns: open.turns.slice(known),
    };
  }
}
