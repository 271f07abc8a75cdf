const en = {
  site: 'Site',
  menu: 'Menu',
  skip: 'Skip to the content',
  unofficial: 'unofficial',
  sections: { play: 'Play', learn: 'Learn', puzzles: 'Puzzles', table: 'Real table', embed: 'Embed' },
  notice:
    'This is an unofficial project, with its own drawings. HEXACODO is a trademark of the CG-MC group: see',
  privacy: 'No account, no tracking. Your games stay in this browser.',
};

const fr: typeof en = {
  site: 'Site',
  menu: 'Menu',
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
    'Ce projet n’est pas officiel et utilise ses propres dessins. HEXACODO est une marque du groupe CG-MC\u00a0: voir',
  privacy: 'Ni compte ni traceur. Vos parties restent dans ce navigateur.',
};

export const shellWords = { en, fr };
