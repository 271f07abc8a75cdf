import type { puzzleEditorMessages as english } from '../en/puzzle-editor.js';
import { plural } from '../grammar.js';
import { cases, pions } from './counts.js';

export const puzzleEditorMessages: typeof english = {
  puzzleEditor: {
    box: 'Pions de la boîte',
    hand: 'Main',
    add: (hand) => `${hand}\u00a0: ajouter le pion choisi`,
    remove: (tile) => `Retirer un ${tile}`,
    erase: 'Gomme',
    clear: 'Tout effacer',
    moves: 'Coups',
    begin: 'Posez des pions, puis touchez-en un pour le mettre dans la main.',
    laying: 'Choisissez un pion, puis touchez une case.',
    turning: 'Touchez un pion pour le tourner.',
    erasing: 'Touchez ce que vous voulez effacer.',
    placing: 'Touchez une case, ou le + d’une main.',
    needsOpponent: 'Donnez des pions à l’adversaire.',
    uneven: (tiles, cells) => `La main a ${pions(tiles)} pour ${cases(cells)}.`,
    tooMany: 'Il n’y a plus de ce pion dans la boîte.',
    beyondBox: (extra) => `Avec les deux mains, il manque à la boîte ${extra}.`,
    wrongContacts: /* @__PURE__ */ plural('fr', {
      one: 'Attention\u00a0: #\u00a0contact incorrect.',
      other: 'Attention\u00a0: #\u00a0contacts incorrects.',
    }),
    checking: 'Vérification…',
  },
};
