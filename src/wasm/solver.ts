// The calls of assembly/solver/. They are given a seat's knowledge and nothing else.
import { formatMove } from '../notation/moves.js';
import type { Position } from '../position.js';
import type { Job } from '../search/search.js';
import type { Move, Placement } from '../types.js';
import type { Knowledge } from '../view.js';
import { Answer } from './answer.js';
import { core } from './core.js';
import { encodeHand, encodeMove, encodeMoves, encodeTable } from './encode.js';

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
export function listCandidates(knowledge: Knowledge): Move[] {
  const answer = new Answer(core.call('listCandidates', encodeView(knowledge)), knowledge.rules.tiles);
  const rated = answer.rest(() => ({ move: answer.move(), liking: answer.integer() }));
  return rated.sort((a, b) => b.liking - a.liking).map(({ move }) => move);
}

/** Makes jobs that play each move out on a range of deals. Each answers with wins and a total score, by move. */
export function trialJobs(
  knowledge: Knowledge,
  seed: number[],
  styled: boolean,
): (moves: Move[], from: number, to: number) => Job {
  const start = encodeView(knowledge).concat(seed);
  return (moves, from, to) => ({
    module: core,
    entry: 'tryCandidates',
    input: start.concat(from, to, encodeMoves(moves, knowledge.rules.tiles), Number(styled)),
  });
}

function encodeView(knowledge: Knowledge): number[] {
  const { rules, seat, hand, reserveSize, handSizes } = knowledge;
  const earlier = boardBeforeHistory(knowledge);
  const history = earlier ? knowledge.history : [];
  return encodeTable({ ...knowledge, board: earlier ?? [] }).concat(
    history.length,
    history.flatMap((turn) => [turn.seat, ...encodeMove(turn.move, rules.tiles)]),
    encodeTable(knowledge),
    seat,
    encodeHand(hand, rules.tiles),
    reserveSize,
    handSizes,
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
