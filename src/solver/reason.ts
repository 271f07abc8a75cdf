// Gives each move its own reason, by setting it beside a rival.
import { cellsOf } from '../cells.js';
import type { Candidate, Reason } from '../types.js';
import { type Knowledge, movesOf } from '../view.js';
import { COUNT } from '../wasm/solver.js';
import { chanceOf } from './chance.js';
import { countedReason } from './counted.js';
import {
  cellsChanged,
  closesSeries,
  factFinder,
  type Facts,
  firstFact,
  NEARLY_OUT,
  plainReason,
  shedsJoker,
} from './facts.js';
import type { SolverQuery } from './query.js';
import { averageOf, compare, playoutsOf, type Tally } from './tally.js';

/** Moves whose chances are closer than this are as good as each other. */
export const AS_GOOD = 0.03;
/** The margin, in standard errors, before two moves are called as good. A wider one calls fewer so, and errs less. */
const CAUTION = 0.5;
/** Moves that leave scores further apart than this are not as good, even if they win as often. */
const CLOSE_SCORES = 2;
/** Below this chance, the score matters more than the win. */
const HOPELESS = 0.1;

const MESSAGES = {
  'as-good': 'It is one of several moves that are as good as each other.',
  search: 'The search found no move that does better.',
  'not-best': 'The search prefers another move.',
};

/** @param tallies Best first. */
export function candidatesOf(query: SolverQuery, tallies: Tally[]): Candidate[] {
  const { knowledge } = query;
  const isOnlyMove = movesOf(knowledge).length === 1;
  const factsOf = factFinder(knowledge);
  const leaders = leadersOf(tallies);
  // The search lists one move for all those that only turn the board. If it had the budget to try a second move and
  // did not, every legal move is such a twin.
  const hasOnlyTwins = tallies.length === 1 && playoutsOf(tallies[0]!) > 1;
  const others = tallies.filter((tally) => !leaders.includes(tally));
  // What several moves share is worth saying only beside one that is really worse.
  const nextBest =
    leaders.length > 1 ? others.find((other) => compare(tallies[0]!, other).gap > AS_GOOD) : others[0];
  const factOfNextBest = nextBest?.move.kind === 'place' ? firstFact(factsOf(nextBest.move)) : undefined;

  const reasonOf = (tally: Tally, facts?: Facts): Reason => {
    const saying = (code: keyof typeof MESSAGES): Reason => ({
      code,
      message: MESSAGES[code],
      cells: facts ? cellsOf([facts.move]) : [],
    });
    // 1. Some moves need no rival.
    const plain =
      plainReason(knowledge, tally.move, isOnlyMove) ??
      (facts && averageOf(tallies[0]!) < HOPELESS ? shedsJoker(facts) : undefined);
    if (plain) return plain;

    // 2. A weaker move is set beside the best one.
    const fact = facts && firstFact(facts);
    if (!leaders.includes(tally))
      return countedReason(knowledge, tally, tallies[0]!, -1) ?? fact ?? saying('not-best');

    // 3. The best moves are set beside the next best.
    const counted = nextBest && countedReason(knowledge, tally, nextBest, 1);
    if (leaders.length > 1 || hasOnlyTwins) {
      const because = nextBest && (counted ?? (fact?.code === factOfNextBest?.code ? undefined : fact));
      return { ...saying('as-good'), ...(because && { because }) };
    }
    const closing = facts && counted?.code === 'next-draws' && isThreatened(knowledge) && closesSeries(facts);
    return closing ? { ...closing, because: counted } : (counted ?? fact ?? saying('search'));
  };

  return [...leaders, ...others].map((tally) => {
    const { move } = tally;
    const facts = move.kind === 'place' ? factsOf(move) : undefined;
    const reason = { ...reasonOf(tally, facts), ...(facts && cellsChanged(facts)) };
    return { move, ...chanceOf(query, tally), playouts: playoutsOf(tally), reason };
  });
}

/** The first move, and each later one that is as good as all those kept before it. */
function leadersOf(tallies: Tally[]): Tally[] {
  const leaders: Tally[] = [];
  for (const tally of tallies) if (leaders.every((leader) => isAsGood(tally, leader))) leaders.push(tally);
  return leaders;
}

function isAsGood(tally: Tally, other: Tally): boolean {
  // A forced win is beyond doubt, and nothing less is as good.
  if (tally.outcome > 0 || other.outcome > 0) return tally.outcome === other.outcome;
  const { gap, error } = compare(tally, other);
  return (
    Math.abs(gap) + CAUTION * error <= AS_GOOD &&
    Math.abs(compare(tally, other, COUNT.score).gap) <= CLOSE_SCORES
  );
}

/** When the next seat is about to go out, shutting a series out is the whole point of a move. */
function isThreatened({ handSizes, seat, players }: Knowledge): boolean {
  return handSizes[(seat + 1) % players]! <= NEARLY_OUT;
}
