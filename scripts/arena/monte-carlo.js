// The baseline that the solver is measured against. It is loaded from source, through Vite.
import { runSearch } from '../../src/search/search.ts';
import { rankMoves } from '../../src/solver/halving.ts';
import { readQuery } from '../../src/solver/query.ts';

export function monteCarloMove(view, options) {
  const query = { ...readQuery({ ...view, history: [] }, options), randomPlayouts: true };
  return runSearch((lanes) => rankMoves(query, lanes))[0].move;
}
