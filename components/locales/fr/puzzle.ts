import type { puzzleMessages as english } from '../en/puzzle.js';
import { coups, jours, pions } from './counts.js';

export const puzzleMessages: typeof english = {
  puzzle: {
    kinds: { fill: 'Remplir', bridge: 'Relier', win: 'Gagner' },
    goals: {
      fill: () => 'Remplissez les cases en accordant tous les côtés.',
      bridge: () => 'Reliez tous les groupes en posant tous vos pions.',
      win: (turns) => `Finissez avant l’adversaire, en ${coups(turns)}.`,
    },
    stuck: {
      fill: 'Un côté ne correspond pas. Touchez un pion pour le reprendre.',
      bridge: 'Ce chemin ne relie pas tout. Reprenez un pion.',
      win: 'L’adversaire vous a barré la route. Annulez, et essayez autre chose.',
    },
    kind: 'Genre',
    level: 'Niveau',
    today: 'Du jour',
    choose: 'Une autre énigme',
    start: 'Commencer',
    next: 'Énigme suivante',
    restart: 'Recommencer',
    share: 'Lien vers cette énigme',
    cannotMake: (kind, level) =>
      `Ces pions ne donnent aucune énigme «\u00a0${kind}\u00a0» de niveau ${level}.`,
    making: 'Création d’une énigme…',
    solved: 'C’est résolu, bravo\u00a0!',
    unique: 'Cette énigme a une seule solution.',
    several: 'Cette énigme a plusieurs solutions.',
    you: 'Vous',
    opponent: 'Adversaire',
    thinking: 'L’adversaire réfléchit…',
    pass: 'Passer',
    laid: (isReply, move) => `${isReply ? 'L’adversaire pose' : 'Vous posez'} un ${move}.`,
    passed: (isReply) => (isReply ? 'L’adversaire passe.' : 'Vous passez.'),
    inHand: (count) => `${pions(count)} en main.`,
    streak: (count) => `${jours(count)} de suite`,
  },
};
