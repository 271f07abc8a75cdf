// The baseline that the solver is measured against. It is loaded from source, through Vite.
import { runSearch } from '../../src/search/search.ts';
import { rankMoves } from '../../src/solver/halving.ts';
import { readRequest } from '../../src/solver/request.ts';

export function monteCarloMove(view, options) {
  const request = { ...readRequest({ ...view, history: [] }, options), randomPlayouts: true };
  return runSearch((lanes) => rankMoves(request, lanes))[0].move;
}
