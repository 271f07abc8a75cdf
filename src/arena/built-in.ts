// The package's own bots, and the baselines that they are measured against.
import { seededRandom } from '../random.js';
import { runSearch } from '../search/search.js';
import { chooseMove } from '../solver/bots.js';
import { rankMoves } from '../solver/halving.js';
import { readQuery } from '../solver/query.js';
import { isJoker, seriesIn } from '../tiles.js';
import type { Move, View } from '../types.js';
import { legalMoves } from '../view.js';
import type { Budget, BuiltIn } from './names.js';
import type { ArenaBot } from './types.js';

const MONTE_CARLO_PLAYOUTS = 1000;

export function builtInBot(level: BuiltIn, budget?: Budget): ArenaBot {
  if (level === 'random') return (view, { seed }) => pick(legalMoves(view), seed);
  if (level === 'thrifty') return (view, { seed }) => pick(thriftyMoves(view), seed);
  if (level === 'monte-carlo') return (view, { seed }) => monteCarloMove(view, { ...budget, seed });
  return (view, { seed }) => chooseMove(view, { ...budget, level, seed });
}

const pick = (moves: Move[], seed: number): Move => moves[seededRandom(String(seed))(moves.length)]!;

/** The placements of standard tiles, or all the moves where there is none. */
function thriftyMoves(view: View): Move[] {
  const moves = legalMoves(view);
  const standard = moves.filter(
    (move) => move.kind === 'place' && !isJoker(seriesIn(view.rules!.tiles!, move.series)),
  );
  return standard.length ? standard : moves;
}

/** Sequential halving over random playouts, with no inference from the history. */
function monteCarloMove(view: View, options: Budget & { seed: number }): Move {
  const moves = legalMoves(view);
  if (moves.length === 1) return moves[0]!;
  const query = {
    ...readQuery({ ...view, history: [] }, options, MONTE_CARLO_PLAYOUTS),
    randomPlayouts: true,
  };
  return runSearch((lanes) => rankMoves(query, lanes))[0]!.move;
}
