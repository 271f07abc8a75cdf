// What the board says of a match, in the status line and to a screen reader.
import { seriesIn } from '../../../src/tiles.js';
import type { Turn } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { CheckedState, MatchEvent } from '../../models/match/types.js';
import type { LaidTiles } from '../../models/types.js';
import { leadersOf } from '../seats/ranking.js';
import { describeWinners, type Seat } from '../seats/seats.js';
import { describeMove } from '../table/describe.js';
import { tileName } from '../tile/describe.js';

/** A state of a match, as one screen shows it. */
export interface MatchView {
  words: Messages;
  state: CheckedState;
  seats: Seat[];
  /** The cells are lit, and the person is told when nothing fits. */
  isAssisted: boolean;
  /** Several people hide their hands from each other on this screen, and all of them hear what is announced. */
  hidesHands: boolean;
}

/** A move in one sentence. With `brief`, it does not say where the tile went. */
export function describeTurn(
  words: Messages,
  seats: Seat[],
  table: LaidTiles,
  { seat, move }: Turn,
  brief: boolean,
): string {
  const { name, isYou } = seats[seat]!;
  if (move.kind !== 'place') return words.board[move.kind === 'draw' ? 'draws' : 'passes'](name, isYou);
  const tile = brief ? tileName(words, seriesIn(table.tiles, move.series)) : describeMove(words, table, move);
  return words.board.lays(name, isYou, tile);
}

export function isStuck({ state: { legalMoves }, isAssisted }: MatchView): boolean {
  return isAssisted && legalMoves.length > 0 && legalMoves.every(({ kind }) => kind !== 'place');
}

function describeDrawn({ words, state }: MatchView, drawn: string): string {
  return words.board.drawn(tileName(words, seriesIn(state.table.tiles, drawn)));
}

/** Nothing on the turn of someone who is not at this screen: their move says enough. */
function describeWhoseTurn(match: MatchView): string {
  const { words, state, seats } = match;
  if (state.handOver !== undefined) return words.board.handOver(seats[state.handOver]!.name);
  if (!state.legalMoves.length) return '';
  const { name, isYou } = seats[state.turn!]!;
  const advice = state.reserveSize ? words.laying.refusals['must-draw'] : words.board.mustPass;
  return sentences(words.board.turn(name, isYou), isStuck(match) && advice);
}

/** The status line while no tile is chosen. `drawn` is the tile that the viewer has just drawn. */
export function promptOf(match: MatchView, drawn?: string): string {
  const { words, state, seats, hidesHands } = match;
  // A draw or a pass leaves no trace on the table, so the line keeps it.
  const last = state.history.at(-1);
  const news = last && last.move.kind !== 'place' && describeTurn(words, seats, state.table, last, true);
  const whoseTurn = describeWhoseTurn(match);
  if (whoseTurn) return sentences(news, whoseTurn);
  const isBot = state.players[state.turn!]!.kind === 'bot';
  const waiting = (isBot || !hidesHands) && words.board.thinking(seats[state.turn!]!.name);
  if (!drawn) return waiting || news || '';
  const draw: Turn = { seat: state.view!.seat, move: { kind: 'draw' } };
  return sentences(describeTurn(words, seats, state.table, draw, true), describeDrawn(match, drawn));
}

/** How the round ended, and the match if it has. A match that was stopped later says only why its round ended. */
export function describeOutcome({ words, state, seats }: MatchView): { round: string; match: string } {
  const { result, over, ranks, round, rounds } = state;
  const namesRoundWinner = result && (!over || round === rounds);
  return {
    round: sentences(
      result?.blocked && words.board.blocked,
      namesRoundWinner && describeWinners(words, seats, result.winners, false),
    ),
    match: over ? describeWinners(words, seats, leadersOf(ranks), true) : '',
  };
}

function describeEvent(match: MatchView, event: MatchEvent): string {
  const { words, state, seats, hidesHands } = match;
  if (event.type === 'round-start') return `${words.board.round(state.round, state.rounds)}.`;
  if (event.type === 'undo') {
    // The turns may be those of another match, with other seats or tiles.
    const turns = event.turns.filter(
      ({ seat, move }) => seats[seat] && (move.kind !== 'place' || seriesIn(state.table.tiles, move.series)),
    );
    const described = turns.map((turn) => describeTurn(words, seats, state.table, turn, true));
    return turns.length ? words.board.takenBack(described.join(' ')) : words.common.undone;
  }
  if (event.type !== 'move') return '';
  const { turn, origin, drawn } = event;
  const { seat } = turn;
  const isOpponent =
    seat !== state.view?.seat && (hidesHands || origin === 'remote' || state.players[seat]!.kind === 'bot');
  return sentences(
    describeTurn(words, seats, state.table, turn, false),
    drawn && origin === 'user' && !hidesHands && describeDrawn(match, drawn),
    isOpponent && !state.result && words.board.tilesLeft(seats[seat]!.name, state.handSizes[seat]!),
  );
}

/** All that a screen reader is told of one change. */
export function announcementOf(match: MatchView, events: MatchEvent[]): string {
  const { words, state, seats } = match;
  const news = events.map((event) => describeEvent(match, event));
  if (state.turn !== undefined) return sentences(...news, describeWhoseTurn(match));
  const { round, match: winners } = describeOutcome(match);
  const scores = state.result?.scores.map((score, seat) =>
    words.board.standing(seats[seat]!.name, score, state.totals[seat]!),
  );
  return sentences(...news, round, winners, ...(scores ?? []));
}
