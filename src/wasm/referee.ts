// The rules, asked of assembly/rules/. All that reaches here has been checked, and every cell is in range.
import { neighbour } from '../cells.js';
import type { Position, Table } from '../position.js';
import type { Cell, FailingEdge, Move, Placement, RefusalCode, Result } from '../types.js';
import { Answer } from './answer.js';
import { core } from './core.js';
import { encodeMove, encodePosition, encodeTable } from './encode.js';

export interface Refusal {
  code: RefusalCode;
  edges: FailingEdge[];
}

/** By the values of `Refusal` in assembly/rules/check.ts. */
const REFUSALS: (RefusalCode | undefined)[] = [
  undefined,
  'mismatch',
  'occupied',
  'no-contact',
  'opening-cell',
  'not-in-hand',
  'must-lay',
  'must-draw',
  'reserve-empty',
  'round-over',
];

/** By the values of `Difference` in assembly/rules/tiles.ts. */
const DIFFERENCES: (FailingEdge['differs'] | undefined)[] = [
  undefined,
  'colour',
  'pips',
  'both',
  'nothing-shared',
];

/** The positions that a move led to, and that go on. Their result is asked for often, and needs no call. */
const unfinished = new WeakSet<Position>();

function ask(entry: string, position: Position, question: number[] = []): Answer {
  const input = encodePosition(position);
  input.push(...question);
  return new Answer(core.call(entry, input), position.rules.tiles);
}

export function listMoves(position: Position): Move[] {
  const answer = ask('legalMoves', position);
  return answer.rest(() => answer.move());
}

export function refusalOfPlacement(table: Table, move: Placement): Refusal | undefined {
  const { tiles } = table.rules;
  const values = core.call('checkPlacement', encodeTable(table).concat(encodeMove(move, tiles)));
  return readRefusal(new Answer(values, tiles), move);
}

/** The position after a legal move, or why the move is refused. */
export function tryMove(position: Position, move: Move): Position | Refusal {
  const answer = ask('tryMove', position, encodeMove(move, position.rules.tiles));
  return readRefusal(answer, move) ?? readPositionAfter(answer, position, move);
}

/** The position after a move that may be illegal. The seat must hold the tile, and its cell must be free. */
export function forceMove(position: Position, move: Move): Position {
  return readPositionAfter(
    ask('forceMove', position, encodeMove(move, position.rules.tiles)),
    position,
    move,
  );
}

function readPositionAfter(answer: Answer, position: Position, move: Move): Position {
  const { board, hands, reserve } = position;
  const after = {
    ...position,
    board: move.kind === 'place' ? [...board, move] : board,
    turn: answer.integer(),
    passes: answer.integer(),
    reserve: reserve.slice(reserve.length - answer.integer()),
    hands: hands.map((hand, seat) => (seat === position.turn ? answer.hand() : hand)),
  };
  if (!answer.integer()) unfinished.add(after);
  return after;
}

export function resultOf(position: Position): Result | undefined {
  if (unfinished.has(position)) return undefined;
  const answer = ask('roundResult', position);
  if (answer.ended) return undefined;
  const winners = answer.integer();
  const blocked = answer.integer() === 1;
  const scores = answer.rest(() => answer.integer());
  return { winners: [...scores.keys()].filter((seat) => winners & (1 << seat)), scores, blocked };
}

export function countSequences(position: Position, depth: number): number {
  const answer = ask('perft', position, [depth]);
  return answer.integer() * 2 ** 32 + (answer.integer() >>> 0);
}

export function rankSeats(totals: readonly number[]): number[] {
  return [...core.call('rankSeats', [totals.length, ...totals])];
}

export function chooseOpener(lastOpener: number, rotate: boolean, { winners, scores }: Result): number {
  const winnerSet = winners.reduce((set, seat) => set | (1 << seat), 0);
  return core.call('chooseOpener', [scores.length, lastOpener, Number(rotate), winnerSet])[0]!;
}

function readRefusal(answer: Answer, move: Move): Refusal | undefined {
  const code = REFUSALS[answer.integer()];
  if (!code) return undefined;
  const edges = answer
    .rest(() => DIFFERENCES[answer.integer()])
    .flatMap((differs, direction) =>
      differs ? [{ direction, neighbour: neighbour(move as Cell, direction), differs }] : [],
    );
  return { code, edges };
}
