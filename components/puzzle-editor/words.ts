import { parseCells } from '../../src/notation/moves.js';
import { catalogue, englishCount, frenchCount } from '../shared/language.js';
import type { Draft } from './draft.js';

export const editorWords = catalogue(
  'puzzleEditor',
  {
    box: 'Tiles of the box',
    hand: 'Hand',
    add: (hand: string) => `${hand}: add the chosen tile`,
    remove: (tile: string) => `Remove a ${tile}`,
    erase: 'Eraser',
    clear: 'Clear everything',
    moves: 'Moves',
    begin: 'Lay some tiles, then tap one to lift it into the hand.',
    erasing: 'Tap what you want to erase.',
    placing: 'Tap a cell, or the + of a hand.',
    needsOpponent: 'Give the opponent some tiles.',
    uneven: (tiles: number, cells: number) =>
      `The hand has ${englishCount(tiles, 'tile')} for ${englishCount(cells, 'cell')}.`,
    tooMany: 'The box has no more of that tile.',
    checking: 'Checking…',
  },
  {
    box: 'Pions de la boîte',
    hand: 'Main',
    add: (hand) => `${hand}\u00a0: ajouter le pion choisi`,
    remove: (tile) => `Retirer un ${tile}`,
    erase: 'Gomme',
    clear: 'Tout effacer',
    moves: 'Coups',
    begin: 'Posez des pions, puis touchez-en un pour le mettre dans la main.',
    erasing: 'Touchez ce que vous voulez effacer.',
    placing: 'Touchez une case, ou le + d’une main.',
    needsOpponent: 'Donnez des pions à l’adversaire.',
    uneven: (tiles, cells) => `La main a ${frenchCount(tiles, 'pion')} pour ${frenchCount(cells, 'case')}.`,
    tooMany: 'Il n’y a plus de ce pion dans la boîte.',
    checking: 'Vérification…',
  },
);

/** What a drawing lacks to be a puzzle, if anything. */
export function describeLack(language: string, { kind, board, cells, hands: [own, other] }: Draft): string {
  const words = editorWords(language);
  const cellCount = parseCells(cells).length;
  if (kind === 'fill' && cellCount !== own!.length) return words.uneven(own!.length, cellCount);
  if (!own || (kind === 'bridge' && !board)) return words.begin;
  return kind === 'win' && !other ? words.needsOpponent : '';
}
