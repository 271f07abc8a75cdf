import type { Reason, ReasonCode, TileSet } from '../../src/types.js';
import { catalogue, frenchCount } from '../shared/language.js';
import { seriesIn } from '../tile/art.js';
import { tileName } from '../tile/words.js';

type Reasons = Record<ReasonCode, (tile: string, count: number) => string>;

export const hintWords = catalogue(
  'hint',
  {
    hint: 'Hint',
    more: 'More of the hint',
    tryTile: (tile: string) => `Try your ${tile}.`,
    tryCell: 'Lay it on the marked cell.',
    candidates: 'Chances of winning the round',
    draw: 'Draw',
    pass: 'Pass',
    percent: (share: number) => `${Math.round(share * 100)}%`,
    reasons: {
      'goes-out': () => 'It is your last tile: you win the round.',
      'only-move': () => 'It is the only move.',
      'keeps-joker': (tile) => `It keeps your ${tile} for later.`,
      'opens-place': (_, count) => `It opens a place for ${count} more of your tiles.`,
      'closes-series': (tile) => `It leaves no cell where a ${tile} fits.`,
      'sheds-joker': (tile, count) => `It sheds a ${tile}, which scores ${count}, before someone goes out.`,
      'must-draw': () => 'Nothing fits, so draw.',
      'must-pass': () => 'Nothing fits and the reserve is empty, so pass.',
      search: () => 'The search found no move that does better.',
    } as Reasons,
  },
  {
    hint: 'Indice',
    more: 'Suite de l’indice',
    tryTile: (tile) => `Essayez votre ${tile}.`,
    tryCell: 'Posez-le sur la case marquée.',
    candidates: 'Chances de gagner la manche',
    draw: 'Piocher',
    pass: 'Passer',
    percent: (share) => `${Math.round(share * 100)}\u202f%`,
    reasons: {
      'goes-out': () => 'C’est votre dernier pion\u00a0: vous gagnez la manche.',
      'only-move': () => 'C’est le seul coup possible.',
      'keeps-joker': (tile) => `Ce coup garde votre ${tile} pour plus tard.`,
      'opens-place': (_, count) =>
        `Ce coup ouvre une place à ${frenchCount(count, 'pion')} de plus dans votre main.`,
      'closes-series': (tile) => `Ce coup ne laisse aucune case à un ${tile}.`,
      'sheds-joker': (tile, count) =>
        `Ce coup vous défait d’un ${tile}, qui coûte ${count}, avant la fin de la manche.`,
      'must-draw': () => 'Aucun pion ne va\u00a0: piochez.',
      'must-pass': () => 'Aucun pion ne va et la réserve est vide\u00a0: passez.',
      search: () => 'La recherche n’a pas trouvé de meilleur coup.',
    },
  },
);

/** A hint's reason in the person's language. A code that has no translation keeps its English. */
export function reasonText(
  language: string,
  tiles: TileSet,
  { code, message, series, count = 0 }: Reason,
): string {
  const tile = series ? tileName(language, seriesIn(tiles, series)) : '';
  return hintWords(language).reasons[code]?.(tile, count) ?? message;
}
