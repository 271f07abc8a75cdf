const en = {
  title: 'My box',
  lead: 'Our tiles are a guess from the rulebook. Copy one of yours, and the whole site plays with your box.',

  tileHeading: 'Copy one tile',
  tileText:
    'Hold any tile that has colours and pips, with a corner at the top. Tap a triangle, then its colour and its pips.',
  triangles: 'Triangles',
  places: ['Top right', 'Right', 'Bottom right', 'Bottom left', 'Left', 'Top left'],
  triangle: (place: string, colour?: string, pips?: number) =>
    `${place}: ${[colour, pips === undefined ? '' : `${pips} ${pips === 1 ? 'pip' : 'pips'}`].filter(Boolean).join(', ')}`,
  colour: 'Colour',
  colours: { red: 'red', blue: 'blue', grey: 'grey', green: 'green', yellow: 'yellow', orange: 'orange' },
  pips: 'Pips',
  otherPips: 'Another number',

  wayHeading: 'Which way do the pips move?',
  wayText:
    'Pick the picture that shows your next tile. Both turns give the same six series, and only change their order below.',
  upText: 'If your tiles match neither, try the third.',
  ways: { anticlockwise: 'Anticlockwise', clockwise: 'Clockwise', up: 'Each goes up by one' },

  previewHeading: 'Check the series',
  previewText:
    'The pips on the red triangle name a series, and the jokers follow your tile. Tap any that differs from yours.',
  total: (count: number) => `Tiles in all: ${count}`,
  corrected: 'corrected',
  misnamed: (name: string, pips: number) =>
    `Its red triangle now shows ${pips}, but it keeps the name ${name}.`,
  copies: 'Copies',
  penalty: 'Penalty',
  less: 'One less',
  more: 'One more',
  uncorrect: 'Remove the correction',
  done: 'Done',

  yourTile: 'Your tile',
  colourTwice: (where: string, colour: string, missing: string) =>
    `${where} has ${colour} more than once, and no ${missing} yet.`,
  pipsTwice: (pips: number) => `Your tile still shows ${pips} more than once.`,
  tooMany: (count: number, most: number) => `${count} tiles: a box holds ${most} at most.`,
  tooFew: (count: number, least: number) => `A game needs ${least} tiles, and you have ${count}.`,
  ready: 'This box is not in use yet.',
  inUse: 'The whole site uses this box.',
  defaultInUse: 'These are the site’s own tiles.',
  undo: 'Undo',
  redo: 'Redo',
  use: 'Use this box',
  badDraft: 'Your last draft cannot be read. It will be kept aside, and the box in use has not changed.',

  keepHeading: 'Keep it and share it',
  keepText:
    'Your box stays in this browser. A match that has begun ends with its own tiles, and the next one takes yours.',
  link: 'Link to the box in use',
  play: 'Play',
  print: 'Print the tiles',
  embed: 'Embed',
  reset: 'Go back to the site’s tiles',

  received: 'This link brings a box',
  receivedText: 'Nothing is kept unless you say so.',
  replacesText: 'It differs from your own box, and would replace it. You can undo that.',
  decline: 'Keep my tiles',
};

const fr: typeof en = {
  title: 'Ma boîte',
  lead: 'Nos pions sont déduits de la règle. Recopiez l’un des vôtres, et tout le site joue avec votre boîte.',

  tileHeading: 'Recopiez un pion',
  tileText:
    'Prenez un pion qui a des couleurs et des points, une pointe en haut. Touchez un triangle, puis sa couleur et ses points.',
  triangles: 'Triangles',
  places: [
    'En haut à droite',
    'À droite',
    'En bas à droite',
    'En bas à gauche',
    'À gauche',
    'En haut à gauche',
  ],
  triangle: (place, colour, pips) =>
    `${place}\u00a0: ${[colour, pips === undefined ? '' : `${pips} ${pips < 2 ? 'point' : 'points'}`].filter(Boolean).join(', ')}`,
  colour: 'Couleur',
  colours: { red: 'rouge', blue: 'bleu', grey: 'gris', green: 'vert', yellow: 'jaune', orange: 'orange' },
  pips: 'Points',
  otherPips: 'Un autre nombre',

  wayHeading: 'Dans quel sens vont les points\u202f?',
  wayText:
    'Choisissez l’image qui montre votre pion suivant. Les deux sens donnent les six mêmes séries, et ne changent que leur ordre ci-dessous.',
  upText: 'Si aucun ne convient, essayez la troisième image.',
  ways: { anticlockwise: 'Sens antihoraire', clockwise: 'Sens horaire', up: 'Chacun augmente de un' },

  previewHeading: 'Vérifiez les séries',
  previewText:
    'Les points du triangle rouge donnent son nom à la série, et les jokers suivent votre pion. Touchez celles qui diffèrent des vôtres.',
  total: (count) => `Pions en tout\u00a0: ${count}`,
  corrected: 'corrigé',
  misnamed: (name, pips) => `Son triangle rouge montre maintenant ${pips}, mais elle garde le nom ${name}.`,
  copies: 'Exemplaires',
  penalty: 'Pénalité',
  less: 'Un de moins',
  more: 'Un de plus',
  uncorrect: 'Retirer la correction',
  done: 'Terminé',

  yourTile: 'Votre pion',
  colourTwice: (where, colour, missing) => `${where}\u00a0: ${colour} en double, il manque ${missing}.`,
  pipsTwice: (pips) => `Votre pion montre encore ${pips} en double.`,
  tooMany: (count, most) => `${count} pions\u00a0: une boîte en a ${most} au plus.`,
  tooFew: (count, least) => `Il faut ${least} pions pour jouer, et vous en avez ${count}.`,
  ready: 'Boîte pas encore utilisée.',
  inUse: 'Tout le site utilise cette boîte.',
  defaultInUse: 'Ce sont les pions du site.',
  undo: 'Annuler',
  redo: 'Rétablir',
  use: 'Utiliser la boîte',
  badDraft:
    'Votre dernier brouillon est illisible. Il sera mis de côté, et la boîte utilisée n’a pas changé.',

  keepHeading: 'Gardez-la, partagez-la',
  keepText:
    'Votre boîte reste dans ce navigateur. Une partie commencée se termine avec ses pions, et la suivante prend les vôtres.',
  link: 'Lien vers la boîte utilisée',
  play: 'Jouer',
  print: 'Imprimer les pions',
  embed: 'Intégrer',
  reset: 'Revenir aux pions du site',

  received: 'Ce lien apporte une boîte',
  receivedText: 'Rien n’est gardé sans votre accord.',
  replacesText: 'Elle diffère de la vôtre, et la remplacerait. Vous pourrez annuler.',
  decline: 'Garder mes pions',
};

export type Words = typeof en;
export const boxWords = { en, fr };
