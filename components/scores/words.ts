import { catalogue } from '../shared/language.js';

export const scoreWords = catalogue(
  'scores',
  {
    standard: 'standard tile',
    count: 'Tap each tile that a player still holds.',
    ready: 'Confirm once every hand is counted.',
    add: 'Add the round',
    correct: (round: number) => `Correct round ${round}`,
    save: 'Save',
    remove: 'Delete the round',
    round: 'Round',
    rank: 'Rank',
  },
  {
    standard: 'pion standard',
    count: 'Touchez chaque pion qui reste à chacun.',
    ready: 'Validez quand tout est compté.',
    add: 'Ajouter la manche',
    correct: (round) => `Corriger la manche ${round}`,
    save: 'Enregistrer',
    remove: 'Supprimer la manche',
    round: 'Manche',
    rank: 'Rang',
  },
);
