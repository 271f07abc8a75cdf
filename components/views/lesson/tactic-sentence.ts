import { isJoker, seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { Stage, Tactic } from '../../models/lesson/types.js';

/** What to do in a step, or what the person's move has led to. The instruction stays while the bot answers. */
export function tacticSentence(
  { tactics: words }: Messages,
  tiles: TileSet,
  { name, board, hand }: Tactic,
  stage: Stage,
): string {
  const held = [...hand].map((letter) => seriesIn(tiles, letter));
  const [standard, joker] = [held.find((series) => !isJoker(series))!, held.find(isJoker)];
  if (name === 'series') {
    const { ask, goOn, shown } = words.series;
    if (stage === 'done') return shown;
    return stage === 'goingOn' ? goOn(standard.series) : ask(standard.series, board[0]!.series);
  }
  if (stage === 'asked' || stage === 'answering') return words[name].ask;
  if (stage === 'goingOn') return words.botDraws;
  if (name !== 'spendJoker') return stage === 'done' ? words[name].shown : words[name].missed;
  const { shown, missed } = words.spendJoker;
  return stage === 'done' ? shown(standard.penalty, joker!.penalty) : missed(joker!.penalty);
}
