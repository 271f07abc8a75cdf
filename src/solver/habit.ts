// The bots that do not search.
import { placementsIn } from '../notation/moves.js';
import { seededRandom } from '../random.js';
import { copiesIn, isJoker, seriesIn } from '../tiles.js';
import type { BotLevel, Move } from '../types.js';
import { type Knowledge, movesOf } from '../view.js';

export const BOT_LEVELS: readonly BotLevel[] = ['easy', 'medium', 'expert'];

/**
 * `medium` plays as a sensible person does: it keeps its jokers and lays its longest series. `easy` does the
 * opposite, so that a child who lays whatever fits wins more often than not. Both take any cell.
 */
export function moveByHabit(knowledge: Knowledge, level: Exclude<BotLevel, 'expert'>, seed: string): Move {
  const { hand, rules } = knowledge;
  const legal = movesOf(knowledge);
  if (legal.length === 1) return legal[0]!;
  const priorityOf = (series: string): number => {
    const worth = isJoker(seriesIn(rules.tiles, series)) ? 0 : copiesIn(hand, series);
    return level === 'easy' ? -worth : worth;
  };
  const placements = placementsIn(legal);
  const best = Math.max(...[...new Set(placements.map(({ series }) => series))].map(priorityOf));
  const preferred = placements.filter(({ series }) => priorityOf(series) === best);
  return preferred[seededRandom(seed)(preferred.length)]!;
}
