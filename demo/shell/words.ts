const en = {
  site: 'Site',
  skip: 'Skip to the content',
  unofficial: 'unofficial',
  sections: { play: 'Play', learn: 'Learn', puzzles: 'Puzzles', table: 'Real table', embed: 'Embed' },
  notice:
    'This is an unofficial project, with its own drawings. HEXACODO is a trademark of the CG-MC group, which publishes the game:',
  privacy: 'No account, no tracking. Your games stay in this browser.',
};

const fr: typeof en = {
  site: 'Site',
  skip: 'Aller au contenu',
  unofficial: 'non officiel',
  sections: {
    play: 'Jouer',
    learn: 'Apprendre',
    puzzles: 'Énigmes',
    table: 'Vraie table',
    embed: 'Intégrer',
  },
  notice:
    'Ce projet n’est pas officiel et ses dessins sont les siens. HEXACODO est une marque du groupe CG-MC, qui édite le jeu\u00a0:',
  privacy: 'Ni compte ni traceur. Vos parties restent dans ce navigateur.',
};

export const shellWords = { en, fr };
