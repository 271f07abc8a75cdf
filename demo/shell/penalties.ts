import type { Series, TileSet } from 'hexacodo';
import type { Language } from './language.js';
import { kindOf, nameOf } from './series.js';

const WORDS = {
  en: {
    standard: 'for a standard tile',
    points: 'for a points joker',
    colours: 'for a colours joker',
    named: 'for',
  },
  fr: {
    standard: 'par pion standard',
    points: 'par joker points',
    colours: 'par joker couleurs',
    named: 'pour',
  },
};

/** What leftover tiles count, such as "1 for a standard tile and 5 for a points joker". */
export function describePenalties(language: Language, tiles: TileSet): string {
  const words = WORDS[language];
  const held = tiles.filter(({ copies }) => copies);
  const phrase = (series: Series): string => {
    const kind = kindOf(series);
    const isShared = held.every((other) => kindOf(other) !== kind || other.penalty === series.penalty);
    return `${series.penalty} ${isShared ? words[kind] : `${words.named} ${nameOf(language, series)}`}`;
  };
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(new Set(held.map(phrase)));
}
