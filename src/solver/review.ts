// Judges moves that were played, each from what its seat knew at the time.
import { fail } from '../errors.js';
import { type Game, readGame } from '../game.js';
import { readInteger, readObject } from '../input.js';
import { formatMove, readMove } from '../notation/moves.js';
import { whenReady } from '../ready.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search, type Steps } from '../search/search.js';
import type { AsyncOptions, JudgedMove, Move, Review, View } from '../types.js';
import { checkMove, isOver, readView } from '../view.js';
import { listCandidates } from '../wasm/solver.js';
import { chanceOf } from './chance.js';
import { weighMoves } from './hint.js';
import { type HintOptions, queryAbout, readQuery, type SolverQuery } from './query.js';
import { AS_GOOD, candidatesOf } from './reason.js';
import { compare, type Tally } from './tally.js';
import { Trials } from './trials.js';

export interface ReviewOptions extends Omit<HintOptions, 'ms'> {
  seat: number;
}

/** For each turn. Half finds the best move, and half measures the played one against it. */
const REVIEW_PLAYOUTS = 8000;
/** A loss must be this many standard errors wide, so that under one good move in a hundred is blamed. */
const CLEAR = 2.5;

/** What the deal gave one seat, and what each of its moves lost. The round need not be over. */
export function reviewRound(game: Game, options: ReviewOptions): Review {
  return runSearch(reviewSearch(game, options));
}

/** `reviewRound`, without holding up the calling thread. */
export async function reviewRoundAsync(game: Game, options: ReviewOptions & AsyncOptions): Promise<Review> {
  return whenReady(() => runSearchAsync(reviewSearch(game, options), options));
}

/** Judges a legal move before it is made. */
export async function judgeMoveAsync(
  view: View,
  move: Move,
  options: Omit<HintOptions, 'ms'> & AsyncOptions = {},
): Promise<JudgedMove> {
  const query = readQuery(view, options, REVIEW_PLAYOUTS);
  const verdict = checkMove(view, move);
  if (!verdict.ok) fail(verdict.code, verdict.message);
  return runSearchAsync((lanes) => judgeMove(query, readMove(move), lanes), options);
}

function reviewSearch(input: Game, options: ReviewOptions): Search<Review> {
  const game = readGame(input).clone();
  const { seat: givenSeat, seed, playouts, opponents } = readObject(options, 'The options');
  const seat = readInteger(givenSeat, 'seat', 0, game.players - 1);

  // The views are taken now, so that the caller may play on during the search.
  const turns: { turn: number; move: Move; view: View }[] = [];
  for (const { turn, seat: mover, move } of game.history.map((made, turn) => ({ ...made, turn })).reverse()) {
    game.undo();
    if (mover === seat) turns.unshift({ turn, move, view: game.view(seat) });
  }
  const atDeal = queryAbout(readView(game.view(seat)), { seed, playouts, opponents }, REVIEW_PLAYOUTS);
  if (isOver(atDeal.knowledge)) fail('round-over', 'The round was over before its first move.');

  return function* (lanes) {
    const parts = turns.length + 1;
    const moves: Review['moves'] = [];
    for (const { turn, move, view } of turns) {
      const query = { ...atDeal, knowledge: readView(view) };
      moves.push({ turn, ...(yield* inPart(judgeMove(query, move, lanes), moves.length, parts)) });
    }
    const startChance =
      moves[0]?.turn === 0
        ? moves[0].best.winRate
        : yield* inPart(chanceFromHere(atDeal, lanes), parts - 1, parts);
    return { startChance, moves };
  };
}

/** The seat's chance if it plays well from here on, whoever is to play. */
function* chanceFromHere(query: SolverQuery, lanes: number): Steps<number> {
  if (query.knowledge.turn === query.knowledge.seat)
    return chanceOf(query, (yield* weighMoves(query, lanes))[0]!).winRate;
  const waiting: Tally = { move: { kind: 'pass' }, outcome: 0, samples: [] };
  yield* new Trials(query, lanes).stage([waiting], 1);
  return chanceOf(query, waiting).winRate;
}

function* judgeMove(query: SolverQuery, move: Move, lanes: number): Steps<JudgedMove> {
  const playouts = Math.ceil(query.playouts / 2);

  // 1. Find the best move.
  const ranked = yield* inPart(weighMoves({ ...query, playouts }, lanes), 0, 2);
  const own = tallyOf(query, ranked, move);
  own.move = { ...move };
  if (own === ranked[0]) {
    const played = candidatesOf(query, ranked)[0]!;
    return { played, best: played, loss: 0 };
  }

  // 2. Set the two side by side on new deals: the luck that made one the best must not count as the other's loss.
  const [leader, follower] = [ranked[0]!, own].map((tally): Tally => ({ ...tally, samples: [] })) as [
    Tally,
    Tally,
  ];
  const trials = new Trials({ ...query, playouts, seed: `${query.seed} again` }, lanes);
  yield* inPart(trials.stage([leader, follower], 1), 1, 2);
  const { gap, error } = compare(leader, follower);
  if (gap > Math.max(AS_GOOD, CLEAR * error)) {
    const [best, played] = candidatesOf(query, [leader, follower]);
    return { played: played!, best: best!, loss: best!.winRate - played!.winRate };
  }
  const played = candidatesOf(query, [follower, leader])[0]!;
  return { played, best: played, loss: 0 };
}

/** The search lists one move for all those that only turn the board, and a tiny budget leaves some moves out. */
function tallyOf({ knowledge, opponents }: SolverQuery, ranked: Tally[], move: Move): Tally {
  const listed = listCandidates(knowledge, opponents);
  const seriesOf = (each: Move): string => (each.kind === 'place' ? each.series : each.kind);
  const twins = listed.filter((other) => seriesOf(other.move) === seriesOf(move));
  const same =
    twins.length === 1 ? twins[0] : twins.find((other) => formatMove(other.move) === formatMove(move));
  const tried = same && ranked.find((tally) => formatMove(tally.move) === formatMove(same.move));
  return tried ?? { outcome: 0, ...same, move, samples: [] };
}

/** Runs a search as one of several equal parts of a longer one, whose progress it then reports. */
function* inPart<T>(steps: Steps<T>, part: number, parts: number): Steps<T> {
  let step = steps.next();
  while (!step.done)
    step = steps.next(yield { ...step.value, progress: (part + step.value.progress) / parts });
  return step.value;
}
