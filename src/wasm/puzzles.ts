// The calls of assembly/puzzles/, each as a search of one job. All that reaches here has been checked.
import text from '../../build/puzzles.wasm?embed';
import type { Problem } from '../puzzles/problem.js';
import type { FailedTry, FailureCode, PuzzleSolutions } from '../puzzles/types.js';
import type { Steps } from '../search/search.js';
import type { Cell, Move, Placement } from '../types.js';
import { Answer } from './answer.js';
import { encodePosition } from './encode.js';
import { WasmModule } from './module.js';

const module = new WasmModule('puzzles', text);

/** As many integers as assembly/base/exchange.ts has room for, less the one that ends the answer. */
const ANSWER_ROOM = 2 ** 17 - 1;
/** Minus `Status.Complete` of assembly/puzzles/budget.ts. */
const COMPLETE = -1;
/** By the values of `Sight` in assembly/puzzles/fill/glance.ts. */
const SIGHTS = ['', 'only-tile', 'only-place', 'dead-cell', 'no-place', 'too-few-jokers'];

/** The lifespan of a move that never fails. */
export const WORKS = -1;

export interface FillStep {
  code: 'only-tile' | 'only-place' | 'trial';
  move: Placement;
  cells: Cell[];
  tries: FailedTry[];
}

export interface Weighing {
  /** For `bridge`, the tiles that the moves lie beside. */
  group: Cell[];
  /** A lifespan counts the turns that can be made, that move's included. */
  moves: { move: Move; lifespan: number }[];
}

function* ask(entry: string, problem: Problem, question: number[] = []): Steps<Answer> {
  const { kind, turns, cells, rules } = problem;
  const input = encodePosition(problem);
  input.push(Number(kind === 'fill'), turns, cells.length);
  for (const { q, r } of cells) input.push(q, r);
  input.push(...question);
  const [values] = yield { jobs: [{ module, entry, input }], progress: 1 };
  return new Answer(values!, rules.tiles);
}

export function* listSolutions(problem: Problem, nodes: number, limit: number): Steps<PuzzleSolutions> {
  const length = problem.kind === 'win' ? 1 : problem.turns;
  const room = Math.floor(ANSWER_ROOM / (3 * length + 1));
  const answer = yield* ask('solve', problem, [nodes, Math.min(limit, room)]);
  const solutions: Move[][] = [];
  for (;;) {
    const count = answer.integer();
    if (count < 0) return { solutions, complete: count === COMPLETE };
    solutions.push(Array.from({ length: count }, () => answer.move()));
  }
}

/** The easiest step of a `fill` that has a solution, if reasoning finds one. */
export function* findFillStep(problem: Problem): Steps<FillStep | undefined> {
  const answer = yield* ask('explainFill', problem);
  if (answer.ended) return undefined;
  const readCells = (): Cell[] => answer.list(() => answer.cell());
  const readTry = (): FailedTry => {
    const [move, ...forced] = answer.list(() => answer.move());
    const code = SIGHTS[answer.integer()] as FailureCode;
    const series = problem.rules.tiles[answer.integer()]?.series;
    const failure = { move: move!, code, steps: forced.length, forced, cells: readCells() };
    return code === 'no-place' ? { ...failure, series } : failure;
  };
  const sight = SIGHTS[answer.integer()];
  return {
    code: (sight || 'trial') as FillStep['code'],
    move: answer.move() as Placement,
    cells: readCells(),
    tries: answer.rest(readTry),
  };
}

/** How far ahead each move of a `bridge` or a `win` seems to work, unless the nodes run out. */
export function* weighMoves(problem: Problem, nodes: number): Steps<Weighing | undefined> {
  const answer = yield* ask('weighMoves', problem, [nodes]);
  if (answer.ended) return undefined;
  return {
    group: answer.list(() => answer.cell()),
    moves: answer.rest(() => ({ move: answer.move(), lifespan: answer.integer() })),
  };
}

export function* makePuzzle(empty: Problem, level: number[], seed: number[]): Steps<Problem> {
  const answer = yield* ask('generate', empty, [...level, ...seed]);
  return {
    ...empty,
    board: answer.list(() => answer.move() as Placement),
    cells: answer.list(() => answer.cell()),
    hands: empty.hands.map(() => answer.hand()),
  };
}
