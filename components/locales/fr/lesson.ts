import type { lessonMessages as english } from '../en/lesson.js';

export const lessonMessages: typeof english = {
  lesson: {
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

  tactics: {
    retry: 'Réessayer',
    marked: (cells) => `Cases marquées\u00a0: ${cells}.`,
    botHolds: (tile) => `Le robot a un ${tile}.`,
    botDraws: 'Le robot doit piocher\u202f! Posez votre dernier pion.',
    noExample: 'Ces pions ne donnent aucun exemple de tactique.',
    series: {
      ask: (held, laid) => `La série ${held} ne va pas contre la série ${laid}. Posez le joker.`,
      goOn: (held) => `La série ${held} a maintenant sa place. Posez les deux pions.`,
      shown: 'Une série ne va que contre elle-même et les jokers.',
    },
    closes: {
      ask: 'Fermez la case marquée\u00a0: posez votre pion à côté.',
      missed: 'Deux cases sont fermées, mais pas la case marquée.',
      shown: 'Un pion ferme les deux cases qui bordent son contact.',
    },
    shutOut: {
      ask: 'Le pion du robot va sur les cases marquées. N’en laissez aucune.',
      missed: 'Il restait une case, et le robot a fini. Essayez celle du milieu.',
      shown: 'Gagné\u202f! Bloquez la série dont l’autre a besoin.',
    },
    spendJoker: {
      ask: 'Cette fois, rien n’arrêtera le robot. Limitez votre score.',
      missed: (score) => `Le robot a fini, et le joker qui vous reste compte ${score}.`,
      shown: (score, avoided) =>
        `Vous marquez ${score} au lieu de ${avoided}. Posez un joker avant que l’autre finisse.`,
    },
    keepJoker: {
      ask: 'Ici, le pion du robot n’a pas de place. Ne lui en donnez pas.',
      missed: 'Votre joker a ouvert une place au robot, et il a fini.',
      shown: 'Gagné\u202f! Gardez votre joker tant qu’il ne vous sert pas.',
    },
  },
};
