const en = {
  site: 'Site',
  menu: 'Menu',
  skip: 'Skip to the content',
  unofficial: 'unofficial',
  sections: {
    play: 'Play',
    room: 'Together',
    learn: 'Learn',
    puzzles: 'Puzzles',
    table: 'Real table',
    box: 'My box',
    embed: 'Embed',
  },
  notice:
    'This is an unofficial project, with its own drawings. HEXACODO is a trademark of the CG-MC group: see',
  otherBox: 'Another box is in use',
  badLink: 'The tiles in this link cannot be read, so they are not used.',
  continueAnyway: 'Continue anyway',
  badBox:
    'The box that this browser kept cannot be read, so the site’s own tiles are used. It will be kept aside if you choose another.',
  privacy: 'No account, no tracking. Your games stay in this browser.',
  roomPrivacy: 'Only a match between devices goes to the server, with the names that its players give.',
  stored: 'This site is stored on this device, and opens with no network.',
  newRelease: 'A new version is ready. Updating keeps your games.',
  update: 'Update',
};

const fr: typeof en = {
  site: 'Site',
  menu: 'Menu',
  skip: 'Aller au contenu',
  unofficial: 'non officiel',
  sections: {
    play: 'Jouer',
    room: 'Ensemble',
    learn: 'Apprendre',
    puzzles: 'Énigmes',
    table: 'Vraie table',
    box: 'Ma boîte',
    embed: 'Intégrer',
  },
  notice:
    'Ce projet n’est pas officiel et utilise ses propres dessins. HEXACODO est une marque du groupe CG-MC\u00a0: voir',
  otherBox: 'Une autre boîte est utilisée',
  badLink: 'Les pions de ce lien sont illisibles\u00a0: ils ne sont pas utilisés.',
  continueAnyway: 'Continuer quand même',
  badBox:
    'La boîte gardée par ce navigateur est illisible\u00a0: le site utilise ses propres pions. Elle sera mise de côté si vous en choisissez une autre.',
  privacy: 'Ni compte ni traceur. Vos parties restent dans ce navigateur.',
  roomPrivacy: 'Seule une partie entre appareils va sur le serveur, avec les noms donnés par ses joueurs.',
  stored: 'Ce site est gardé sur cet appareil, et s’ouvre sans réseau.',
  newRelease: 'Une nouvelle version est prête. Actualisez\u00a0: vos parties sont gardées.',
  update: 'Actualiser',
};

export const shellWords = { en, fr };
