// Turns the names on the command line into bots.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chooseMove, hint, legalMoves } from '../../dist/index.js';

export const BUILT_IN = ['easy', 'medium', 'expert', 'random', 'thrifty', 'monte-carlo'];
const EXPERT_PLAYOUTS = 10_000;
const MONTE_CARLO_PLAYOUTS = 1000;

/** Returns a function of a view and `{ seed, signal, onChance }`. */
export async function loadBot(spec) {
  const [, name, budget] = /^(.*?)(?::(\d+))?$/.exec(spec);
  if (name === 'expert') return expert(Number(budget ?? EXPERT_PLAYOUTS));
  if (name === 'monte-carlo') return monteCarlo(Number(budget ?? MONTE_CARLO_PLAYOUTS));
  if (spec === 'easy' || spec === 'medium')
    return (view, { seed }) => chooseMove(view, { level: spec, seed });
  if (spec === 'random') return (view, { seed }) => pick(legalMoves(view), seed);
  if (spec === 'thrifty') return thrifty;
  return loadModule(spec);
}

/** Seeds are unsigned 32-bit hashes. */
const pick = (moves, seed) => moves[Math.floor((seed / 2 ** 32) * moves.length)];

function thrifty(view, { seed }) {
  const moves = legalMoves(view);
  const standard = moves.filter((move) =>
    view.rules.tiles.some(({ series, colours, pips }) => series === move.series && colours && pips),
  );
  return pick(standard.length ? standard : moves, seed);
}

/** The same move as `chooseMove` at level `expert`, through `hint`, which also tells its chances. */
function expert(playouts) {
  return (view, { seed, onChance }) => {
    const moves = legalMoves(view);
    if (moves.length === 1) return moves[0];
    const { move, candidates } = hint(view, { seed, playouts });
    onChance(candidates[0].winRate);
    return move;
  };
}

/** Sequential halving over random playouts, with no inference. The package has no public way to ask for it. */
async function monteCarlo(playouts) {
  const [{ runnerImport }, { embed }] = await Promise.all([import('vite'), import('../plugins/embed.js')]);
  const { module } = await runnerImport('./scripts/arena/monte-carlo.js', { plugins: [embed()] });
  return (view, { seed }) => module.monteCarloMove(view, { seed, playouts });
}

async function loadModule(path) {
  // npm runs scripts from the project's folder, and says where it was called from.
  const file = resolve(process.env.INIT_CWD ?? '.', path);
  const { default: bot } = await import(pathToFileURL(file)).catch((error) => {
    throw new Error(
      `"${path}" is neither a built-in bot (${BUILT_IN.join(', ')}) nor a module that loads: ${error.message}`,
    );
  });
  if (typeof bot !== 'function') throw new Error(`"${path}" must export a bot function as its default.`);
  return (view, { signal }) => bot(view, { signal });
}
