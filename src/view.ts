// A view is what a caller writes. Knowledge is a view that has been checked.
import { fail } from './errors.js';
import { readInteger, readList, readObject, within } from './input.js';
import { MAX_MOVES, MAX_PLAYERS, MAX_TILES, MIN_PLAYERS } from './limits.js';
import { checkCopies } from './notation/board.js';
import { formatHand, parseHand } from './notation/hand.js';
import { readMove } from './notation/moves.js';
import { type Position, readTable, type Table } from './position.js';
import { boxSize } from './tiles.js';
import type { Move, Result, Turn, Verdict, View } from './types.js';
import { explain, judge } from './verdict.js';
import { forceMove, listMoves, resultOf } from './wasm/referee.js';

/** What someone with no seat knows. */
export interface PublicKnowledge extends Table {
  readonly handSizes: readonly number[];
  readonly reserveSize: number;
  readonly history: readonly Turn[];
  /** Whether the view came with a result. */
  readonly hasResult: boolean;
}

export interface Knowledge extends PublicKnowledge {
  readonly seat: number;
  readonly hand: string;
}

function readSeat(value: unknown, name: string, players: number): number {
  return readInteger(value, name, 0, players - 1, 'bad-view');
}

/** Reads all of a view but its seat and its hand. */
export function readPublicView(input: unknown): PublicKnowledge {
  const view = readObject(input, 'A view', 'bad-view');
  const handSizes = readList(view.handSizes, 'handSizes', MIN_PLAYERS, MAX_PLAYERS, 'bad-view').map((size) =>
    readInteger(size, 'Each of handSizes', 0, MAX_TILES, 'bad-view'),
  );
  const players = handSizes.length;
  readSeat(view.turn, 'turn', players);
  const table = readTable({ ...view, board: view.board ?? null }, players, 'bad-view');
  const inSight = handSizes.reduce((sum, size) => sum + size, table.board.length);
  const box = boxSize(table.rules.tiles);
  if (inSight > box)
    fail('bad-view', `The board and the hands have ${inSight} tiles, and the box has ${box}.`);

  const { reserveSize = box - inSight, history = [] } = view;
  return {
    ...table,
    handSizes,
    reserveSize: readInteger(reserveSize, 'reserveSize', 0, box - inSight, 'bad-view'),
    history: readList(history, 'history', 0, MAX_MOVES, 'bad-view').map((item, index) =>
      within(`history[${index}]`, () => {
        const turn = readObject(item, 'A turn', 'bad-view');
        return { seat: readSeat(turn.seat, 'seat', players), move: readMove(turn.move) };
      }),
    ),
    hasResult: Boolean(view.result),
  };
}

export function readView(input: unknown): Knowledge {
  const known = readPublicView(input);
  const { players, board, handSizes, rules } = known;
  const seat = readSeat((input as View).seat, 'seat', players);
  const hand = formatHand(parseHand((input as View).hand, rules.tiles), rules.tiles);
  within('The board and the hand', () => checkCopies(board, hand, rules.tiles), 'bad-view');
  if (hand.length !== handSizes[seat]) {
    fail('bad-view', `The hand has ${hand.length} tiles, and handSizes[${seat}] says ${handSizes[seat]}.`);
  }
  return { ...known, seat, hand };
}

/** A position for the core to judge. Hidden tiles matter only by their number, so one series stands in for them. */
function withStandIns(knowledge: Knowledge, standIn: string = knowledge.rules.tiles[0]!.series): Position {
  const { seat, hand, handSizes, reserveSize } = knowledge;
  const hands = handSizes.map((size, other) => (other === seat ? hand : standIn.repeat(size)));
  return { ...knowledge, hands, reserve: standIn.repeat(reserveSize) };
}

/** How the round has ended, if it has. The winners of a blocked round depend on hidden tiles, so none are given. */
export function endingOf(knowledge: Knowledge): Omit<Result, 'scores'> | undefined {
  const result = resultOf(withStandIns(knowledge));
  return result && { winners: result.blocked ? [] : result.winners, blocked: result.blocked };
}

export function isOver(knowledge: Knowledge): boolean {
  return knowledge.hasResult || !!endingOf(knowledge);
}

/** The moves of the view's own seat: none when the round is over or it is another seat's turn. */
export function legalMoves(view: View): Move[] {
  return movesOf(readView(view));
}

export function movesOf(knowledge: Knowledge): Move[] {
  const { seat, turn, hasResult } = knowledge;
  return hasResult || seat !== turn ? [] : listMoves(withStandIns(knowledge));
}

/** The verdict on a move of the view's own seat. It throws only for what is not a view, or not a move at all. */
export function checkMove(view: View, move: Move | string): Verdict {
  const knowledge = readView(view);
  const checked = readMove(move);
  if (isOver(knowledge)) return explain({ code: 'round-over', edges: [] }, knowledge, checked);
  if (knowledge.seat !== knowledge.turn)
    return explain({ code: 'not-your-turn', edges: [] }, knowledge, checked);
  const outcome = judge(withStandIns(knowledge), checked);
  return 'ok' in outcome ? outcome : { ok: true };
}

/** What a seat knows after a turn at a real table, legal or not. `drawn` names a tile that this seat has drawn. */
export function afterRealTurn(knowledge: Knowledge, move: Move, drawn?: string): Knowledge {
  const before = withStandIns(knowledge, move.kind === 'place' ? move.series : drawn);
  const { board, hands, reserve, turn, passes } = forceMove(before, move);
  return {
    ...knowledge,
    board,
    turn,
    passes,
    hand: hands[knowledge.seat]!,
    handSizes: hands.map((hand) => hand.length),
    reserveSize: reserve.length,
    history: [...knowledge.history, { seat: knowledge.turn, move }],
  };
}
