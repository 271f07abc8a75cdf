import type { puzzleMessages as english } from '../en/puzzle.js';
import { plural } from '../grammar.js';
import { coups, jours, pions } from './counts.js';

export const puzzleMessages: typeof english = {
  puzzle: {
    kinds: { fill: 'Remplir', bridge: 'Relier', win: 'Gagner' },
    goals: {
      fill: () => 'Remplissez les cases en accordant tous les côtés.',
      bridge: () => 'Reliez les groupes avec tous vos pions.',
      win: (turns) => `Finissez avant l’adversaire, en ${coups(turns)}.`,
    },
    stuck: {
      fill: 'Un côté ne correspond pas. Touchez un pion pour le reprendre.',
      bridge: 'Ce chemin ne relie pas tout. Reprenez un pion.',
      win: 'Vous ne pouvez plus finir en premier. Annulez, et essayez autre chose.',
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

  daily: {
    yesterday: 'Hier',
    todays: 'Énigme du jour',
    calendar: 'Énigmes du jour',
    previousMonth: 'Mois précédent',
    nextMonth: 'Mois suivant',
    best: (count) => `Record\u00a0: ${jours(count)}`,
    share: 'Partager mon résultat',
    noHint: 'Sans indice',
    hints: plural('fr', { one: '#\u00a0indice', other: '#\u00a0indices' }),
  },

  set: {
    all: 'Toutes les énigmes',
    place: (number, count) => `${number} sur ${count}`,
    number: (number) => `Énigme ${number}`,
    marks: { star: 'résolue sans indice', solved: 'résolue', begun: 'commencée' },
    stars: plural('fr', { one: '#\u00a0étoile', other: '#\u00a0étoiles' }),
    solved: (solved, count) => `${solved} ${solved > 1 ? 'résolues' : 'résolue'} sur ${count}`,
    goOn: 'Continuer',
    who: 'Qui joue\u00a0?',
    someoneElse: 'Changer d’élève',
    result: 'Mon résultat',
    name: 'Votre prénom',
    handIn: 'Donnez ce code à la personne qui a préparé les énigmes.',
    code: 'Code du résultat',
    copy: 'Copier',
    copied: 'Copié.',
    allCodes: 'Codes de cet appareil',
  },
};
