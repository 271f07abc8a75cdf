// The calls of assembly/solver/. They are given a seat's knowledge and nothing else.
import { formatMove } from '../notation/moves.js';
import type { Position } from '../position.js';
import type { Job } from '../search/search.js';
import type { Move, Placement, Style } from '../types.js';
import type { Knowledge } from '../view.js';
import { Answer } from './answer.js';
import { core } from './core.js';
import { encodeHand, encodeMove, encodeTable } from './encode.js';

export interface ListedMove {
  move: Move;
  /** In a solved ending, 1 for a forced win and -1 for a forced loss. Otherwise 0. */
  outcome: number;
}

/** Where each count of assembly/solver/counts.ts is, or starts. */
export const COUNT = {
  wins: 0,
  score: 1,
  nextStuck: 2,
  jokerLast: 3,
  othersStuck: 4,
  ownStuck: 7,
  hadPlace: 10,
  forecast: 18,
};
export const COUNTS = 19;
/** What a whole win adds to the forecast. */
export const FORECAST_UNIT = 1024;
/** Stuck turns are counted up to this many. */
export const MOST_DRAWS = 3;

const MODES = ['usual', 'careless', 'traced'] as const;

/** The odds that a seat is careless, thrifty, casual or skilled, before its turns say more. */
const STYLE_ODDS: Record<Style, number[]> = {
  unknown: [1, 8, 3, 8],
  casual: [0, 0, 1, 0],
  skilled: [0, 0, 0, 1],
};

export function sampleDeal(knowledge: Knowledge, seed: number[]): Position {
  const { rules, board, players, turn, passes, handSizes } = knowledge;
  const answer = new Answer(core.call('sampleDeal', encodeView(knowledge).concat(seed)), rules.tiles);
  return {
    rules,
    board,
    players,
    turn,
    passes,
    hands: handSizes.map(() => answer.hand()),
    reserve: answer.hand(),
  };
}

/** The legal moves of a seat that is to play, the policy's favourite first. One stands for its symmetric twins. */
export function listCandidates(knowledge: Knowledge, opponents: Style[]): ListedMove[] {
  const answer = new Answer(
    core.call('listCandidates', encodeView(knowledge, opponents)),
    knowledge.rules.tiles,
  );
  const listed = answer.rest(() => ({
    move: answer.move(),
    rating: answer.integer(),
    outcome: answer.integer(),
  }));
  return listed.sort((a, b) => b.outcome - a.outcome || b.rating - a.rating);
}

/** Makes jobs that play each move out on a range of deals. Each answers with `COUNTS` integers for each move. */
export function trialJobs(
  knowledge: Knowledge,
  opponents: Style[],
  seed: number[],
  mode: (typeof MODES)[number],
): (moves: ListedMove[], from: number, to: number) => Job {
  const start = encodeView(knowledge, opponents).concat(seed, MODES.indexOf(mode));
  return (moves, from, to) => ({
    module: core,
    entry: 'tryCandidates',
    input: start.concat(
      from,
      to,
      moves.length,
      moves.flatMap(({ move, outcome }) => [...encodeMove(move, knowledge.rules.tiles), outcome]),
    ),
  });
}

function encodeView(knowledge: Knowledge, opponents: Style[] = []): number[] {
  const { rules, seat, hand, reserveSize, handSizes } = knowledge;
  const earlier = boardBeforeHistory(knowledge);
  const history = earlier ? knowledge.history : [];
  const earlierSizes = [...handSizes];
  for (const turn of history) earlierSizes[turn.seat]! += { place: 1, draw: -1, pass: 0 }[turn.move.kind];
  return encodeTable({ ...knowledge, board: earlier ?? [] }).concat(
    earlierSizes,
    history.length,
    history.flatMap((turn) => [turn.seat, ...encodeMove(turn.move, rules.tiles)]),
    encodeTable(knowledge),
    seat,
    encodeHand(hand, rules.tiles),
    reserveSize,
    handSizes.flatMap((size, other) => [size, ...STYLE_ODDS[opponents[other] ?? 'unknown']]),
  );
}

/** Undefined for a history that skips a seat or lays what is not on the board: it cannot be true. */
function boardBeforeHistory({ board, history, players, turn }: Knowledge): Placement[] | undefined {
  const tiles = new Map(board.map((tile) => [formatMove(tile), tile]));
  const isTrue = history.every(
    ({ seat, move }, index) =>
      (seat + 1) % players === (history[index + 1]?.seat ?? turn) &&
      (move.kind !== 'place' || tiles.delete(formatMove(move))),
  );
  return isTrue ? [...tiles.values()] : undefined;
}
