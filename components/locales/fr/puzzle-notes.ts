import type { puzzleNotesMessages as english } from '../en/puzzle-notes.js';

export const puzzleNotesMessages: typeof english = {
  puzzleNotes: {
    unsettled: 'Il tournera pour s’accorder à ses voisins.',
    pencil: 'Notes au crayon',
    pencilPrompt: 'Crayon\u00a0: choisissez un pion ou une case.',
    chooseCells: 'Choisissez les cases où le noter.',
    chooseTiles: 'Choisissez les pions à noter dans cette case.',
    noted: (tile, cell) => `Noté en ${cell}\u00a0: ${tile}.`,
    rubbedOut: (tiles, cell) => `Effacé en ${cell}\u00a0: ${tiles}.`,
    marks: (tiles) => `Noté\u00a0: ${tiles}.`,
    beginTry: 'Essayer à partir d’ici',
    undoTry: 'Revenir au début de l’essai',
    keepTry: 'Garder l’essai',
    tryBegun: 'Essayez\u00a0: un seul geste vous ramènera ici.',
    tryUndone: 'Vous voici au début de l’essai.',
    tryKept: 'L’essai est gardé.',
    tried: (order) => `Pion ${order} de l’essai.`,
  },
  puzzleExample: {
    show: 'Voir un exemple',
    kinds: {
      fill: 'Posez un pion sur chaque case vide. Les côtés qui se touchent doivent s’accorder.',
      bridge: 'Posez tous vos pions, chacun contre un autre, pour réunir les groupes en un seul.',
      win: 'Jouez à tour de rôle, et posez votre dernier pion avant l’adversaire.',
    },
  },
};
