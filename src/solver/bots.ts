import { readChoice } from '../input.js';
import { whenReady } from '../ready.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions, BotLevel, Move, Seed, Style, View } from '../types.js';
import { movesOf } from '../view.js';
import { BOT_LEVELS, moveByHabit } from './habit.js';
import { rankMoves } from './halving.js';
import { readQuery } from './query.js';

export interface BotOptions {
  level: BotLevel;
  seed?: Seed;
  /** The budget of `expert`. The other levels do not search. */
  playouts?: number;
  /** What `expert` knows of the other seats: one style for all, or one for each seat. */
  opponents?: Style | Style[];
}

const EXPERT_PLAYOUTS = 10_000;

/** The move of a built-in bot. */
export function chooseMove(view: View, options: BotOptions): Move {
  return runSearch(botSearch(view, options));
}

/** `chooseMove`, without holding up the calling thread. */
export async function chooseMoveAsync(view: View, options: BotOptions & AsyncOptions): Promise<Move> {
  return whenReady(() => runSearchAsync(botSearch(view, options), options));
}

function botSearch(view: View, options: BotOptions): Search<Move> {
  const query = readQuery(view, options, EXPERT_PLAYOUTS);
  const level = readChoice(options.level, 'level', BOT_LEVELS);
  return function* (lanes) {
    if (level !== 'expert') return moveByHabit(query.knowledge, level, query.seed);
    const legal = movesOf(query.knowledge);
    return legal.length === 1 ? legal[0]! : (yield* rankMoves(query, lanes))[0]!.move;
  };
}
