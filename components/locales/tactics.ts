export const tacticsInEnglish = {
  retry: 'Try again',
  marked: (cells: string) => `Marked cells: ${cells}.`,
  botHolds: (tile: string) => `The bot holds a ${tile}.`,
  botDraws: 'The bot must draw! Lay your last tile.',
  noExample: 'These tiles give no example of the tactics.',
  // A step says what to do, what a weaker move has led to, and what the right one has shown.
  series: {
    ask: (held: string, laid: string) => `Series ${held} has no place beside series ${laid}. Lay the joker.`,
    goOn: (held: string) => `Now series ${held} has places. Lay both tiles.`,
    shown: 'A series meets only itself and jokers.',
  },
  closes: {
    ask: 'Close the marked cell: lay your tile next to it.',
    missed: 'Two cells have closed, but not the marked one.',
    shown: 'A tile closes the two cells beside its contact.',
  },
  shutOut: {
    ask: 'The bot’s last tile fits the marked cells. Leave it none.',
    missed: 'A cell stayed open, and the bot went out. Try the middle one.',
    shown: 'You win! Shut out a series that the other needs.',
  },
  spendJoker: {
    ask: 'You cannot stop the bot this time. Keep your score low.',
    missed: (score: number) => `The bot is out, and the joker in your hand scores ${score}.`,
    shown: (score: number, avoided: number) =>
      `You score ${score}, not ${avoided}. Spend a joker before the other goes out.`,
  },
  keepJoker: {
    ask: 'Now the bot’s tile has no place. Do not give it one.',
    missed: 'Your joker gave the bot a place, and it went out.',
    shown: 'You win! Keep your joker until you need it.',
  },
};

export const tacticsInFrench: typeof tacticsInEnglish = {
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
};
