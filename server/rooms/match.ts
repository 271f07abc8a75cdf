// The steps of a room's match. Each gives the room unchanged if the step was taken already, so it may be sent twice.
import { type Game, Match, type Move, rankTotals } from 'hexacodo';
import { refuse } from '../errors.js';
import { type Progress, type Room, rulesOf } from './room.js';

export type Dealer = (match: Match) => Game;

/** A moment of a match: a deal, and the number of moves played in it. */
export interface Moment {
  deal: number;
  turn: number;
}

/** The most that the engine and the board count. A match with no set length ends there. */
const MAX_ROUNDS = 10_000;

/**
 * The rest of the match, from a round on. It is given no seed, so the engine takes a new one from the system's
 * cryptographic source, and no deal tells anything of another.
 */
function matchFrom(room: Room, { round, opener }: Pick<Progress, 'round' | 'opener'>): Match {
  const { rounds = MAX_ROUNDS, nextOpener, deal } = room.settings;
  return new Match({
    players: room.seats.length,
    rounds: rounds - round + 1,
    rules: rulesOf(room),
    opener,
    nextOpener,
    deal,
  });
}

function withDeal(room: Room, progress: Omit<Progress, 'game' | 'deal'>, dealer: Dealer): Room {
  const deal = (room.progress?.deal ?? 0) + 1;
  return { ...room, progress: { ...progress, deal, game: dealer(matchFrom(room, progress)) } };
}

/** The opener has the lead, so each new match is opened by the next seat. */
export function startMatch(room: Room, dealer: Dealer): Room {
  const earlier = room.progress?.match ?? 0;
  const totals = room.seats.map(() => 0);
  const opener = earlier % room.seats.length;
  const start = { match: earlier + 1, round: 1, opener, totals, ranks: rankTotals(totals), over: false };
  return withDeal(room, start, dealer);
}

function progressOf({ progress }: Room): Progress {
  return progress ?? refuse('not-started', 'The match starts when every seat is taken.');
}

export function play(room: Room, seat: number, moment: Moment, move: Move | string): Room {
  const progress = progressOf(room);
  const game = progress.game.clone();
  const isPast = moment.deal !== progress.deal || moment.turn !== game.history.length;
  if (game.turn !== seat && !game.result) refuse('not-your-turn', "It is another seat's turn.");
  if (isPast) refuse('too-late', 'The game has moved on since this move was chosen.');
  game.play(move);
  if (!game.result) return { ...room, progress: { ...progress, game } };

  const match = matchFrom(room, progress);
  const { scores } = match.addRound({ hands: game.toSetup().hands });
  const totals = progress.totals.map((total, index) => total + scores[index]!);
  const { opener, over } = match;
  return { ...room, progress: { ...progress, game, totals, ranks: rankTotals(totals), opener, over } };
}

export function nextRound(room: Room, deal: number, dealer: Dealer): Room {
  const progress = progressOf(room);
  if (deal < progress.deal) return room;
  if (progress.over) refuse('match-over', 'The match is over.');
  checkRoundIsOver(progress);
  return withDeal(room, { ...progress, round: progress.round + 1 }, dealer);
}

export function endMatch(room: Room, deal: number): Room {
  const progress = progressOf(room);
  if (progress.over) return room;
  if (deal < progress.deal) refuse('too-late', 'Another seat has started the next round.');
  checkRoundIsOver(progress);
  return { ...room, progress: { ...progress, over: true } };
}

export function rematch(room: Room, deal: number, dealer: Dealer): Room {
  const progress = progressOf(room);
  if (deal < progress.deal) return room;
  if (!progress.over) refuse('round-not-over', 'A rematch can start only when the match is over.');
  return startMatch(room, dealer);
}

function checkRoundIsOver({ game }: Progress): void {
  if (!game.result) refuse('round-not-over', 'The round is not over.');
}
