// A view is what a caller writes. Knowledge is a view that has been checked.
import { fail } from './errors.js';
import { readInteger, readList, readObject, within } from './input.js';
import { MAX_MOVES, MAX_PLAYERS, MAX_TILES, MIN_PLAYERS } from './limits.js';
import { checkCopies } from './notation/board.js';
import { formatHand, parseHand } from './notation/hand.js';
import { readMove } from './notation/moves.js';
import { readTable, type Table } from './position.js';
import { boxSize } from './tiles.js';
import type { Move, Turn, View } from './types.js';
import { listMoves } from './wasm/referee.js';

export interface Knowledge extends Table {
  readonly seat: number;
  readonly hand: string;
  readonly handSizes: readonly number[];
  readonly reserveSize: number;
  readonly history: readonly Turn[];
  readonly over: boolean;
}

export function readView(input: unknown): Knowledge {
  const view = readObject(input, 'A view', 'bad-view');
  const handSizes = readList(view.handSizes, 'handSizes', MIN_PLAYERS, MAX_PLAYERS, 'bad-view').map((size) =>
    readInteger(size, 'Each of handSizes', 0, MAX_TILES, 'bad-view'),
  );
  const players = handSizes.length;
  const readSeat = (value: unknown, name: string): number =>
    readInteger(value, name, 0, players - 1, 'bad-view');
  const seat = readSeat(view.seat, 'seat');
  readSeat(view.turn, 'turn');
  const table = readTable({ ...view, board: view.board ?? null }, players, 'bad-view');
  const { tiles } = table.rules;

  const hand = formatHand(parseHand(view.hand as string, tiles), tiles);
  within('The board and the hand', () => checkCopies(table.board, hand, tiles), 'bad-view');
  if (hand.length !== handSizes[seat]) {
    fail('bad-view', `The hand has ${hand.length} tiles, and handSizes[${seat}] says ${handSizes[seat]}.`);
  }
  const inSight = handSizes.reduce((sum, size) => sum + size, table.board.length);
  const rest = boxSize(tiles) - inSight;
  if (rest < 0)
    fail('bad-view', `The board and the hands have ${inSight} tiles, and the box has ${boxSize(tiles)}.`);

  const { reserveSize = rest, history = [] } = view;
  return {
    ...table,
    seat,
    hand,
    handSizes,
    reserveSize: readInteger(reserveSize, 'reserveSize', 0, rest, 'bad-view'),
    history: readList(history, 'history', 0, MAX_MOVES, 'bad-view').map((item, index) =>
      within(`history[${index}]`, () => {
        const turn = readObject(item, 'A turn', 'bad-view');
        return { seat: readSeat(turn.seat, 'seat'), move: readMove(turn.move) };
      }),
    ),
    over: Boolean(view.result) || handSizes.includes(0) || table.passes === players,
  };
}

/** The moves of the view's own seat: none when the round is over or it is another seat's turn. */
export function legalMoves(view: View): Move[] {
  return movesOf(readView(view));
}

export function movesOf(knowledge: Knowledge): Move[] {
  const { seat, turn, hand, handSizes, reserveSize, rules, over } = knowledge;
  if (over || seat !== turn) return [];
  // Hidden tiles matter here only by their number, so any series stands in for them.
  const hidden = (count: number): string => rules.tiles[0]!.series.repeat(count);
  const hands = handSizes.map((size, other) => (other === seat ? hand : hidden(size)));
  return listMoves({ ...knowledge, hands, reserve: hidden(reserveSize) });
}
