import { readChoice } from '../input.js';
import { seededRandom } from '../random.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import { isJoker, seriesIndex } from '../tiles.js';
import type { AsyncOptions, BotLevel, Move, Seed, View } from '../types.js';
import { movesOf } from '../view.js';
import { rankMoves } from './halving.js';
import { readRequest, type Request } from './request.js';

export interface BotOptions {
  level: BotLevel;
  seed?: Seed;
  /** The budget of `expert`. The other levels do not search. */
  playouts?: number;
}

export const BOT_LEVELS: readonly BotLevel[] = ['easy', 'medium', 'expert'];

const EXPERT_PLAYOUTS = 10_000;

/** The move of a built-in bot. */
export function chooseMove(view: View, options: BotOptions): Move {
  return runSearch(botSearch(view, options));
}

/** `chooseMove`, without holding up the calling thread. */
export async function chooseMoveAsync(view: View, options: BotOptions & AsyncOptions): Promise<Move> {
  return runSearchAsync(botSearch(view, options), options);
}

function botSearch(view: View, options: BotOptions): Search<Move> {
  const request = readRequest(view, options, EXPERT_PLAYOUTS);
  const level = readChoice(options.level, 'level', BOT_LEVELS);
  return function* (lanes) {
    const legal = movesOf(request.knowledge);
    if (legal.length === 1) return legal[0]!;
    return level === 'expert' ? (yield* rankMoves(request, lanes))[0]!.move : byHabit(request, legal, level);
  };
}

/**
 * `medium` plays as a sensible person does: it keeps its jokers and lays its longest series. `easy` does the
 * opposite, so that a child who lays whatever fits wins more often than not. Both take any cell.
 */
function byHabit({ knowledge, seed }: Request, legal: Move[], level: BotLevel): Move {
  const { hand, rules } = knowledge;
  const liking = (series: string): number => {
    const sense = isJoker(rules.tiles[seriesIndex(rules.tiles, series)]!) ? 0 : hand.split(series).length;
    return level === 'easy' ? -sense : sense;
  };
  const placements = legal.filter((move) => move.kind === 'place');
  const best = Math.max(...[...new Set(placements.map(({ series }) => series))].map(liking));
  const liked = placements.filter(({ series }) => liking(series) === best);
  return liked[seededRandom(seed)(liked.length)]!;
}
