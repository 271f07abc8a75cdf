// Who sits where. Tokens and claims arrive here as hashes.
import type { BotLevel } from 'hexacodo';
import { refuse } from '../errors.js';
import { type Dealer, startMatch } from './match.js';
import { type Room, type Seat, withSeat } from './room.js';

const STAND_IN: BotLevel = 'medium';

export function isFree({ bot, token }: Seat): boolean {
  return !bot && !token;
}

/** Undefined for a watcher, who has no token, and for a token that opens no seat. */
export function seatOf(room: Room, token: string | undefined): number | undefined {
  const index = token ? room.seats.findIndex((seat) => seat.token === token) : -1;
  return index < 0 ? undefined : index;
}

function ownSeat(room: Room, token: string | undefined): number {
  return seatOf(room, token) ?? refuse('no-seat', 'A watcher has no seat.');
}

/** The seat that a token may play for now. */
export function playingSeat(room: Room, token: string | undefined): number {
  const index = ownSeat(room, token);
  if (room.seats[index]!.bot) refuse('no-seat', 'A bot is playing for this seat. Take the seat back first.');
  return index;
}

function startIfFull(room: Room, dealer: Dealer): Room {
  return room.progress || room.seats.some(isFree) ? room : startMatch(room, dealer);
}

/** A device that repeats its claim never got its token, so the same seat is given a new one. */
export function takeSeat(room: Room, person: Pick<Seat, 'name' | 'token' | 'claim'>, dealer: Dealer): Room {
  const claimed = room.seats.findIndex(({ claim }) => claim === person.claim);
  const index = claimed < 0 ? room.seats.findIndex(isFree) : claimed;
  if (index < 0) refuse('room-full', 'Every seat in this room is taken. You can still watch.');
  return startIfFull(withSeat(room, index, { ...room.seats[index], ...person }), dealer);
}

export function leaveSeat(room: Room, token: string | undefined): Room {
  const index = ownSeat(room, token);
  if (room.progress) refuse('too-late', 'The match has started, so the seat cannot be freed.');
  return withSeat(room, index, {});
}

export function giveToBot(room: Room, index: number, owner: string, dealer: Dealer): Room {
  if (owner !== room.owner) refuse('bad-token', "Only the room's maker can give a seat to a bot.");
  const seat = room.seats[index];
  if (!seat) refuse('bad-option', `There is no seat ${index}: use 0 to ${room.seats.length - 1}.`);
  if (seat.bot) return room;
  if (room.seats.every((other) => other === seat || other.bot)) {
    refuse('bad-option', 'The last seat for a person cannot be given to a bot.');
  }
  return startIfFull(withSeat(room, index, { ...seat, bot: STAND_IN }), dealer);
}

export function takeBack(room: Room, token: string | undefined): Room {
  const index = ownSeat(room, token);
  const { bot, ...person } = room.seats[index]!;
  return bot ? withSeat(room, index, person) : room;
}

/** Notes which of these tokens' seats are connected to a process. It also drops processes that have died. */
export function withPresence(
  room: Room,
  tokens: ReadonlySet<string | undefined>,
  process: string,
  isAlive: (process: string) => boolean,
): Room {
  return room.seats.reduce((changed, seat, index) => {
    const { token, processes = [] } = seat;
    const isHere = !!token && tokens.has(token);
    if (isHere === processes.includes(process)) return changed;
    const others = processes.filter((other) => other !== process && isAlive(other));
    return withSeat(changed, index, { ...seat, processes: isHere ? [...others, process] : others });
  }, room);
}
