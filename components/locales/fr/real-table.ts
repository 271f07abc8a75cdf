import type { realTableMessages as english } from '../en/real-table.js';

export const realTableMessages: typeof english = {
  journal: {
    undo: 'Annuler',
    more: (name) => `${name}\u00a0: un de plus`,
    fewer: (name) => `${name}\u00a0: un de moins`,
  },

  helper: {
    steps: { table: 'Table', hands: 'Mains', play: 'Jouer' },
    next: 'Étape suivante',
    correct: 'Corriger la table ou les mains',
    newRound: 'Nouvelle manche',
    box: 'Pions de la boîte',
    freely: 'Pose libre',
    layAnyway: 'Le poser quand même',
    lifted: (name, you) =>
      you ? 'Le pion revient dans votre main, et c’est à vous.' : `${name} reprend le pion, et son tour.`,
    copy: 'Recopiez votre table\u00a0: un pion, puis sa case.',
    copyMore: 'Continuez, ou touchez un pion posé pour le reprendre.',
    full: 'La boîte n’a plus de pion\u00a0: vérifiez les mains.',
    pickHand: 'Touchez vos pions, d’après leur triangle rouge.',
    pickByFace: 'Touchez chacun de vos pions.',
    yourHand: 'Votre main',
    others: 'Les autres, dans le sens horaire',
    turn: 'À qui de jouer',
    theirTurn: (name) => `${name}\u00a0: touchez son pion, ou la réserve.`,
    drawn: 'Quel pion avez-vous pioché\u202f?',
  },

  scores: {
    standard: 'pion standard',
    count: 'Touchez chaque pion qui reste à chacun.',
    ready: 'Validez quand tout est compté.',
    unfinished: 'Cette manche n’est pas entièrement comptée. Terminez-la avant d’arrêter.',
    goOn: 'Continuer la partie',
    add: 'Ajouter la manche',
    correct: (round) => `Corriger la manche ${round}`,
    save: 'Enregistrer',
    remove: 'Supprimer la manche',
    round: 'Manche',
    rank: 'Rang',
  },
};
