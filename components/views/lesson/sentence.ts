import { edgeOf, seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { capitalised, sentences } from '../../locales/grammar.js';
import type { Step } from '../../models/lesson/types.js';

const EAST = 1;

/**
 * What to do in a step, or once it is done, what it showed. The messages of the steps name the rulebook's examples.
 * Another example is worded from messages that every translation already has, so that none needs a new one.
 */
export function stepSentence(
  words: Messages,
  tiles: TileSet,
  { name, board }: Step,
  isDone: boolean,
): string {
  const { steps } = words.lesson;
  const last = board.at(-1);
  const { colour, pips } = last ? edgeOf(seriesIn(tiles, last.series), last.rotation, EAST) : {};
  if (isDone) return (name === 'onJoker' && colour ? steps.coloursJoker : steps[name])[1]!;
  const against = (side: string): string =>
    sentences(steps.match[0], capitalised(words.laying.against(side, side)));
  if (name === 'colourOnly' && colour !== 'blue') return against(words.tile.colours[colour!]);
  if (name === 'pipsOnly' && pips !== 2) return against(words.tile.pips(pips!));
  return steps[name][0]!;
}
