// The calls of assembly/puzzles/, each as a search of one job. All that reaches here has been checked.
import text from '../../build/puzzles.wasm?embed';
import { sameCell } from '../cells.js';
import type { Plan } from '../puzzles/plans.js';
import type { PuzzlePosition } from '../puzzles/position.js';
import type { PuzzleKind, PuzzleSolutions } from '../puzzles/types.js';
import type { Steps } from '../search/search.js';
import { seriesIndex } from '../tiles.js';
import type { Cell, Move, Placement } from '../types.js';
import { Answer } from './answer.js';
import { encodePosition } from './encode.js';
import { WasmModule } from './module.js';

const module = new WasmModule('puzzles', text);

/** As many integers as assembly/base/exchange.ts has room for, less the one that ends the answer. */
const ANSWER_ROOM = 2 ** 17 - 1;
/** Minus `Status.Complete` of assembly/puzzles/budget.ts. */
const COMPLETE = -1;
/** By the values of `Deduction` in assembly/puzzles/fill/deductions.ts. */
const DEDUCTIONS = ['', 'only-tile', 'only-place', 'dead-cell', 'no-place', 'too-few-jokers'];

/** By the values of `Kind` in assembly/puzzles/kind.ts. */
const WASM_KINDS: Record<PuzzleKind, number> = { fill: 0, bridge: 1, win: 2 };

/** How many positions a search visits, unless its caller says otherwise. */
export const DEFAULT_NODES = 1_000_000;
/** The lifespan of a move that never fails. */
export const WORKS = -1;

/** A tile, those that follow it, and the dead end that they come to. */
export interface FillLine {
  move: Move;
  line: Move[];
  forced: Move[];
  code: 'dead-cell' | 'no-place' | 'too-few-jokers';
  series?: string;
  cells: Cell[];
  /** Where jokers are short, those of the cells that only a joker fits. */
  jokerCells: Cell[];
}

export interface FillStep {
  code: 'only-tile' | 'only-place' | 'trial';
  move: Placement;
  cells: Cell[];
  tries: FillLine[];
}

export interface Weighing {
  /** For `bridge`, the tiles that the moves lie beside. */
  group: Cell[];
  /** A lifespan counts the turns that can be made, that move's included. */
  moves: { move: Move; lifespan: number }[];
}

function* ask(
  entry: string,
  position: PuzzlePosition,
  question: number[] = [],
  progress: number = 1,
): Steps<Answer> {
  const { kind, turns, cells, rules } = position;
  const input = encodePosition(position);
  input.push(WASM_KINDS[kind], turns, cells.length);
  for (const { q, r } of cells) input.push(q, r);
  input.push(...question);
  const [values] = yield { jobs: [{ module, entry, input }], progress };
  return new Answer(values!, rules.tiles);
}

export function* listSolutions(
  position: PuzzlePosition,
  nodes: number,
  limit: number,
): Steps<PuzzleSolutions> {
  // Against an opponent, a solution is only a first move.
  const length = position.players > 1 ? 1 : position.turns;
  const room = Math.floor(ANSWER_ROOM / (3 * length + 1));
  const answer = yield* ask('solve', position, [nodes, Math.min(limit, room)]);
  const solutions: Move[][] = [];
  for (;;) {
    const count = answer.integer();
    if (count < 0) return { solutions, complete: count === COMPLETE };
    solutions.push(Array.from({ length: count }, () => answer.move()));
  }
}

/** The easiest step of a `fill` that has a solution, if reasoning finds one. */
export function* findFillStep(position: PuzzlePosition): Steps<FillStep | undefined> {
  const answer = yield* ask('explainFill', position);
  if (answer.ended) return undefined;
  const deduction = DEDUCTIONS[answer.integer()];
  return {
    code: (deduction || 'trial') as FillStep['code'],
    move: answer.move() as Placement,
    cells: answer.list(() => answer.cell()),
    tries: answer.rest(() => readFillLine(answer)),
  };
}

/** How a tile that fits, but that no solution of a `fill` has, comes to a dead end. */
export function* findFillLine(position: PuzzlePosition, move: Placement): Steps<FillLine> {
  const { tiles } = position.rules;
  const hole = position.cells.findIndex((cell) => sameCell(cell, move));
  return readFillLine(
    yield* ask('refuteFill', position, [hole, seriesIndex(tiles, move.series), move.rotation]),
  );
}

function readFillLine(answer: Answer): FillLine {
  const [move, ...line] = answer.list(() => answer.move());
  const forced = line.slice(0, answer.integer());
  const code = DEDUCTIONS[answer.integer()] as FillLine['code'];
  const series = code === 'no-place' ? answer.series() : undefined;
  const cells = answer.list(() => answer.cell());
  const jokerCells = code === 'too-few-jokers' ? answer.list(() => answer.cell()) : [];
  return { move: move!, line, forced, code, series, cells, jokerCells };
}

/** How far ahead each move of a `bridge` or a `win` seems to work, unless the nodes run out. */
export function* weighMoves(position: PuzzlePosition, nodes: number): Steps<Weighing | undefined> {
  const answer = yield* ask('weighMoves', position, [nodes]);
  if (answer.ended) return undefined;
  return {
    group: answer.list(() => answer.cell()),
    moves: answer.rest(() => ({ move: answer.move(), lifespan: answer.integer() })),
  };
}

/** A puzzle that follows a plan, unless the plan's work runs out first. */
export function* makePuzzle(
  empty: PuzzlePosition,
  plan: Plan,
  progress: number,
): Steps<PuzzlePosition | undefined> {
  const { handSize, boardSize, span, jokerShare, leastSeries, rank, effort, mayBeIrregular, seed, work } =
    plan;
  const level = [
    handSize,
    boardSize,
    span,
    jokerShare,
    leastSeries,
    ...rank,
    ...effort,
    Number(mayBeIrregular),
  ];
  const answer = yield* ask('generate', empty, [...level, ...seed, work], progress);
  if (answer.ended) return undefined;
  return {
    ...empty,
    turns: handSize,
    board: answer.list(() => answer.move() as Placement),
    cells: answer.list(() => answer.cell()),
    hands: empty.hands.map(() => answer.hand()),
  };
}
