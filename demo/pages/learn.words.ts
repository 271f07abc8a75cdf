const en = {
  title: 'Learn',
  play: 'Play a game',
  rules: 'Rules',
  tactics: {
    name: 'Tactics',
    heading: 'Where to lay it',
    lead: 'In this lesson, the bot shows its hand. In a real round, watch who has to draw: none of their series has a place. Open no new one, and they will need a lucky draw.',
    puzzles: { title: 'Practise on puzzles', text: 'One solution, and hints that explain it.' },
  },
  heading: 'The rules on one page',
  lead: 'For 2 to 6 players, from five years old. Be the first to lay all your tiles.',
  box: 'In the box',
  boxText: (standard: number, jokers: number) =>
    `There are ${standard + jokers} tiles: ${standard} standard, and ${jokers} ${jokers === 1 ? 'joker' : 'jokers'}.`,
  naming: 'The pips on the red triangle name the series.',
  differs: 'Do your tiles differ? Copy your own box.',
  round: 'A round',
  steps: (penalties: string) => [
    [
      'Deal',
      'Shuffle face down and take 8 tiles each. The rest is the reserve. The oldest player opens, and play goes clockwise.',
    ],
    [
      'Lay a tile',
      'Put it against a tile on the table, with the same colour and the same pips. A joker needs only the one thing that it shows.',
    ],
    ['Or draw', 'If none of your tiles fits, take one from the reserve. That ends your turn.'],
    [
      'Count',
      `Whoever goes out scores 0, and opens next. The others count ${penalties}. The lowest total wins.`,
    ],
  ],
  examples: 'Does it fit?',
  captions: {
    match: 'Colour and pips',
    colour: 'The colour alone',
    pips: 'The pips alone',
    points: 'A points joker',
    colours: 'A colours joker',
    onJoker: 'A tile against a joker',
  },
  silent: 'Where the rulebook is silent',
  silentText: 'These are this project’s own choices. A new game’s house rules can change the first two.',
  choices: [
    'A tile that touches several others must match them all.',
    'You may draw only when nothing fits.',
    'With nothing to lay and nothing to draw, you pass. If everyone passes, the lowest hand wins.',
    'Two jokers of one kind can touch. A points joker and a colours joker cannot.',
    'The values of the pips and the order of the colours are our reading of the rulebook, so your box may differ.',
  ],
  warning: 'The real game is not for children under 36 months: its small parts are a choking hazard.',
};

const fr: typeof en = {
  title: 'Apprendre',
  play: 'Faire une partie',
  rules: 'Règle',
  tactics: {
    name: 'Tactique',
    heading: 'Où le poser\u202f?',
    lead: 'Dans cette leçon, le robot montre sa main. Dans une vraie manche, regardez qui doit piocher\u00a0: aucune de ses séries n’a de place. N’en ouvrez pas de nouvelle, et il lui faudra de la chance.',
    puzzles: {
      title: 'S’exercer sur des énigmes',
      text: 'Une seule solution, et des indices qui l’expliquent.',
    },
  },
  heading: 'La règle en une page',
  lead: 'De 2 à 6 joueurs, dès cinq ans. Posez tous vos pions avant les autres.',
  box: 'Dans la boîte',
  boxText: (standard, jokers) =>
    `Il y a ${standard + jokers} pions\u00a0: ${standard} standard, et ${jokers} ${jokers < 2 ? 'joker' : 'jokers'}.`,
  naming: 'Les points du triangle rouge donnent son nom à la série.',
  differs: 'Vos pions sont différents\u202f? Recopiez votre boîte.',
  round: 'Une manche',
  steps: (penalties) => [
    [
      'Distribuez',
      'Mélangez face cachée et prenez 8 pions chacun. Le reste forme la réserve. Le plus âgé commence, puis on joue dans le sens horaire.',
    ],
    [
      'Posez un pion',
      'Placez-le contre un pion de la table, avec la même couleur et les mêmes points. Pour un joker, seul compte ce qu’il montre.',
    ],
    ['Ou piochez', 'Si aucun de vos pions ne va, prenez-en un dans la réserve. Votre tour est fini.'],
    [
      'Comptez',
      `Qui a tout posé marque 0 et commencera. Les autres comptent ${penalties}. Le plus petit total gagne.`,
    ],
  ],
  examples: 'Peut-on le poser\u202f?',
  captions: {
    match: 'La couleur et les points',
    colour: 'La couleur seule',
    pips: 'Les points seuls',
    points: 'Un joker points',
    colours: 'Un joker couleurs',
    onJoker: 'Un pion contre un joker',
  },
  silent: 'Ce que la règle ne dit pas',
  silentText:
    'Ces choix sont ceux de ce projet. Les règles maison d’une nouvelle partie permettent de changer les deux premiers.',
  choices: [
    'Un pion qui en touche plusieurs doit correspondre à chacun.',
    'On ne pioche que si aucun pion ne va.',
    'Sans rien à poser ni à piocher, on passe. Si tout le monde passe, la main qui compte le moins gagne.',
    'Deux jokers de même sorte peuvent se toucher, mais pas un joker points et un joker couleurs.',
    'La valeur des points et l’ordre des couleurs sont notre lecture de la règle\u00a0: votre boîte peut différer.',
  ],
  warning:
    'Le vrai jeu ne convient pas aux enfants de moins de 36 mois\u00a0: petits éléments, risque d’étouffement.',
};

export const learnWords = { en, fr };
