import { edgeOf } from '../../src/tiles.js';
import type { Series } from '../../src/types.js';
import { catalogue, englishCount, frenchCount } from '../shared/language.js';
import { capitalised } from '../shared/markup.js';
import { DIRECTIONS } from './outline.js';

export const tileWords = catalogue(
  'tile',
  {
    standard: (series: string) => `series ${series} tile`,
    pointsJoker: 'points joker',
    coloursJoker: 'colours joker',
    colours: { red: 'red', blue: 'blue', grey: 'grey', green: 'green', yellow: 'yellow', orange: 'orange' },
    directions: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
    pips: (count: number) => englishCount(count, 'pip'),
    tiles: (count: number) => englishCount(count, 'tile'),
  },
  {
    standard: (series) => `pion de série ${series}`,
    pointsJoker: 'joker points',
    coloursJoker: 'joker couleurs',
    colours: { red: 'rouge', blue: 'bleu', grey: 'gris', green: 'vert', yellow: 'jaune', orange: 'orange' },
    directions: ['nord-est', 'est', 'sud-est', 'sud-ouest', 'ouest', 'nord-ouest'],
    pips: (count) => frenchCount(count, 'point'),
    tiles: (count) => frenchCount(count, 'pion'),
  },
);

/** "series 3 tile" or "points joker", with no article. In French, every one is masculine. */
export function tileName(language: string, { series, colours, pips }: Series): string {
  const words = tileWords(language);
  return !colours ? words.pointsJoker : !pips ? words.coloursJoker : words.standard(series);
}

/** "blue 4", "blue" or "4 pips". */
export function edgeName(language: string, series: Series, rotation: number, direction: number): string {
  const words = tileWords(language);
  const { colour, pips } = edgeOf(series, rotation, direction);
  return colour ? `${words.colours[colour]} ${pips ?? ''}`.trim() : words.pips(pips!);
}

/** The name, then what each edge shows. */
export function describeTile(language: string, series: Series, rotation: number): string {
  const edges = DIRECTIONS.map(
    (direction) =>
      `${tileWords(language).directions[direction]} ${edgeName(language, series, rotation, direction)}`,
  );
  return `${capitalised(tileName(language, series))}. ${capitalised(edges.join(', '))}.`;
}
