import { sameCell } from '../../src/cells.js';
import type { Placement, RefusalCode, TileSet, Verdict } from '../../src/types.js';
import { catalogue, englishCount, frenchCount } from '../shared/language.js';
import { seriesIn } from '../tile/art.js';
import { edgeName } from '../tile/words.js';

export const layingWords = catalogue(
  'laying',
  {
    hand: 'Hand',
    turn: 'Turn the tile (R)',
    held: (count: number) => `${count} in hand.`,
    places: (count: number) => (count ? `${englishCount(count, 'place')}.` : 'No place.'),
    chooseTile: 'Choose a tile.',
    chooseCell: 'Choose its cell.',
    turnAndPlace: 'Turn the tile, then choose its cell.',
    noPlace: 'This tile has no place for now.',
    against: (own: string, other: string) => `${own} against ${other}.`,
    differs: {
      colour: 'Not the same colour:',
      pips: 'Not the same pips:',
      both: 'Neither colour nor pips match:',
      'nothing-shared': 'These jokers have nothing in common:',
    },
    refused: 'That move cannot be made now.',
    refusals: {
      occupied: 'There is already a tile there.',
      'no-contact': 'A tile must touch another one.',
      'opening-cell': 'The first tile goes in the middle.',
      'out-of-range': 'That cell is too far away.',
      'not-in-hand': 'That tile is not in the hand.',
      'must-lay': 'A tile still fits: look again.',
      'must-draw': 'Nothing fits: draw a tile.',
      'reserve-empty': 'The reserve is empty.',
      'round-over': 'The round is over.',
    } as Partial<Record<RefusalCode, string>>,
  },
  {
    hand: 'Main',
    turn: 'Tourner le pion (R)',
    held: (count) => `${count} en main.`,
    places: (count) => (count ? `${frenchCount(count, 'place')}.` : 'Aucune place.'),
    chooseTile: 'Choisissez un pion.',
    chooseCell: 'Choisissez sa case.',
    turnAndPlace: 'Tournez le pion, puis choisissez sa case.',
    noPlace: 'Ce pion n’a pas de place pour l’instant.',
    against: (own, other) => `${own} contre ${other}.`,
    differs: {
      colour: 'Pas la même couleur\u00a0:',
      pips: 'Pas les mêmes points\u00a0:',
      both: 'Ni la même couleur ni les mêmes points\u00a0:',
      'nothing-shared': 'Ces jokers n’ont rien en commun\u00a0:',
    },
    refused: 'Ce coup n’est pas possible maintenant.',
    refusals: {
      occupied: 'Il y a déjà un pion ici.',
      'no-contact': 'Un pion doit en toucher un autre.',
      'opening-cell': 'Le premier pion se pose au centre.',
      'out-of-range': 'Cette case est trop loin.',
      'not-in-hand': 'Ce pion n’est pas dans la main.',
      'must-lay': 'Un pion peut encore être posé\u00a0: cherchez bien.',
      'must-draw': 'Aucun pion ne va\u00a0: piochez.',
      'reserve-empty': 'La réserve est vide.',
      'round-over': 'La manche est finie.',
    },
  },
);

/** Why a move is refused, in one sentence. For a placement, it names the two sides of the first edge at fault. */
export function refusalText(
  language: string,
  { code, edges: [edge] }: Verdict & { ok: false },
  { tiles, placed }: { tiles: TileSet; placed: Placement[] },
  tile?: Placement,
): string {
  const words = layingWords(language);
  const other = edge && placed.find((candidate) => sameCell(candidate, edge.neighbour));
  if (!tile || !other) return words.refusals[code] ?? words.refused;
  const side = ({ series, rotation }: Placement, direction: number): string =>
    edgeName(language, seriesIn(tiles, series), rotation, direction % 6);
  return `${words.differs[edge.differs]} ${words.against(side(tile, edge.direction), side(other, edge.direction + 3))}`;
}
