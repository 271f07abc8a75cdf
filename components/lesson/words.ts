import { catalogue } from '../shared/language.js';
import type { StepName } from './steps.js';

/** Each step has what to do, then what it showed. */
type Steps = Record<StepName, [task: string, moral: string]>;

export const lessonWords = catalogue(
  'lesson',
  {
    previous: 'Previous step',
    skip: 'Next step',
    next: 'Go on',
    again: 'Start again',
    progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
    steps: {
      match: ['Tap the tile, then the cell.', 'Same colour and same pips: it fits!'],
      colourOnly: ['Try this one. Blue against blue…', 'The colour is right, but not the pips.'],
      pipsOnly: ['And this one? Two against two…', 'The pips are right, but not the colour.'],
      coloursJoker: ['This joker has no pips.', 'Only its colour has to match.'],
      pointsJoker: ['This joker has no colours.', 'Only its pips have to match.'],
      onJoker: ['Lay a tile against the joker.', 'The pips match, and that is enough.'],
      draw: ['None of your tiles fits. Draw one.', 'You keep it, and your turn is over.'],
      goOut: ['Your last tile! Choose its cell.', 'No tile left: you win the round!'],
      score: ['Tap the tiles that are left, to count them.', 'The lowest score wins. Now you can play!'],
    } as Steps,
  },
  {
    previous: 'Étape précédente',
    skip: 'Étape suivante',
    next: 'Continuer',
    again: 'Recommencer',
    progress: (step, steps) => `Étape ${step} sur ${steps}`,
    steps: {
      match: ['Touchez le pion, puis la case.', 'Même couleur, mêmes points\u00a0: c’est bon\u202f!'],
      colourOnly: ['Essayez celui-ci. Bleu contre bleu…', 'La couleur est bonne, mais pas les points.'],
      pipsOnly: ['Et celui-là\u202f? Deux contre deux…', 'Les points sont bons, mais pas la couleur.'],
      coloursJoker: ['Ce joker n’a pas de points.', 'Seule sa couleur compte.'],
      pointsJoker: ['Ce joker n’a pas de couleurs.', 'Seuls ses points comptent.'],
      onJoker: ['Posez un pion contre le joker.', 'Les mêmes points\u00a0: cela suffit.'],
      draw: ['Aucun de vos pions ne va. Piochez.', 'Vous le gardez, et votre tour est fini.'],
      goOut: [
        'Votre dernier pion\u202f! Choisissez sa case.',
        'Plus de pion\u00a0: vous gagnez la manche\u202f!',
      ],
      score: [
        'Touchez les pions qui restent pour les compter.',
        'Le plus petit score gagne. À vous de jouer\u202f!',
      ],
    },
  },
);
