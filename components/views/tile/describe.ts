import { edgeOf } from '../../../src/tiles.js';
import type { Series } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { capitalised } from '../../locales/grammar.js';
import { DIRECTIONS } from './outline.js';

/** "series 3 tile" or "points joker", with no article. In French, every one is masculine. */
export function tileName({ tile: words }: Messages, { series, colours, pips }: Series): string {
  return !colours ? words.pointsJoker : !pips ? words.coloursJoker : words.standard(series);
}

/** "blue 4", "blue" or "4 pips". */
export function edgeName(
  { tile: words }: Messages,
  series: Series,
  rotation: number,
  direction: number,
): string {
  const { colour, pips } = edgeOf(series, rotation, direction);
  return colour ? `${words.colours[colour]} ${pips ?? ''}`.trim() : words.pips(pips!);
}

/** The name, then what each edge shows. */
export function describeTile(words: Messages, series: Series, rotation: number): string {
  const edges = DIRECTIONS.map(
    (direction) => `${words.tile.directions[direction]} ${edgeName(words, series, rotation, direction)}`,
  );
  return `${capitalised(tileName(words, series))}. ${capitalised(edges.join(', '))}.`;
}
