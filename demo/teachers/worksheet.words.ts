export const en = {
  title: 'Worksheets',
  lead: 'The pages fit A4 and Letter, and the answers come on their own. The address of this page holds the sheet: bookmark it to print it again.',
  kinds: 'Kinds',
  kindNames: { fill: 'Fill', bridge: 'Bridge', win: 'Win' },
  levels: 'Levels',
  level: 'Level',
  count: 'Puzzles',
  titleField: 'Title',
  qrOption: 'Print a QR code',
  others: 'Other puzzles',
  another: 'Make a new sheet',
  play: 'Play',
  give: 'Give to a class',
  making: 'Making the puzzles…',
  drawing: 'Drawing the pages…',
  chooseSome: 'Choose at least one kind and one level.',
  missing: (names: string[]) =>
    `The box in use cannot give these puzzles, so they are left out: ${names.join('; ')}.`,
  noRoom: (names: string[]) => `The sheet has too few puzzles to include these: ${names.join('; ')}.`,
  makeRoom: (count: number) => `Make ${count} puzzles`,
  codeTooLong: 'This sheet is too long for a QR code, so it has none. Share its link, or use fewer puzzles.',
  cutLink: 'The link of this sheet was cut or altered. Copy the whole of it again, or make a new sheet.',
  newerLink: 'This link comes from a newer version of the site. Reload the page, or make a new sheet.',
  failed: 'The puzzles could not be made. Try again, or reload the page.',
  notReady:
    'The sheet is still being drawn. Cancel this print, wait until the Print button is ready, and print again.',
  noSheet: 'There is no sheet to print. Cancel this print, and choose other kinds or levels.',

  sheetTitle: 'Puzzles',
  name: 'Name',
  rule: 'Tiles may turn. Edges that touch must show the same colour and the same number of pips.',
  jokerRule: 'The two kinds of joker never touch each other.',
  kindRules: {
    fill: 'Put one of your tiles on each empty cell. Write its name in the cell.',
    bridge:
      'Lay all your tiles, each against one already there, to join everything into one group. Write their names in their cells.',
    win: 'You start, then each lays a tile in turn, against one already there. Pass only if you cannot lay: it uses a move. Run out of tiles before your opponent, whatever they do. Write only your first tile’s name in its cell.',
  },
  colours: { red: 'red', blue: 'blue', grey: 'grey', green: 'green', yellow: 'yellow', orange: 'orange' },
  names:
    'A tile’s name is in its middle. A digit near an edge counts its pips. ×2\u00a0means two of that tile.',
  pointsJoker: 'is a joker: only its pips must match.',
  coloursJoker: 'is a joker: only its colours must match.',
  scan: 'Scan to play these puzzles',
  qrLabel: 'QR code of the link that plays these puzzles',
  answers: 'Answers',
  folio: (page: number, pages: number) => `page ${page} of ${pages}`,
};

export type Words = typeof en;

export const fr: Words = {
  title: 'Fiches à imprimer',
  lead: 'Les pages tiennent en A4 comme en Letter, et le corrigé est à part. L’adresse de cette page contient la fiche\u00a0: gardez-la pour la réimprimer.',
  kinds: 'Genres',
  kindNames: { fill: 'Remplir', bridge: 'Relier', win: 'Gagner' },
  levels: 'Niveaux',
  level: 'Niveau',
  count: 'Énigmes',
  titleField: 'Titre',
  qrOption: 'Imprimer un code QR',
  others: 'D’autres énigmes',
  another: 'Créer une autre fiche',
  play: 'Jouer',
  give: 'Donner à une classe',
  making: 'Création des énigmes…',
  drawing: 'Dessin des pages…',
  chooseSome: 'Choisissez au moins un genre et un niveau.',
  missing: (names) =>
    `La boîte utilisée ne permet pas ces énigmes, qui sont donc omises\u00a0: ${names.join('\u202f; ')}.`,
  noRoom: (names) => `La fiche a trop peu d’énigmes pour inclure celles-ci\u00a0: ${names.join('\u202f; ')}.`,
  makeRoom: (count) => `Créer ${count}\u00a0énigmes`,
  codeTooLong:
    'Cette fiche est trop longue pour un code QR\u00a0: elle n’en a donc pas. Partagez son lien, ou mettez moins d’énigmes.',
  cutLink: 'Le lien de cette fiche a été coupé ou modifié. Recopiez-le en entier, ou créez une autre fiche.',
  newerLink: 'Ce lien vient d’une version plus récente du site. Rechargez la page, ou créez une autre fiche.',
  failed: 'Les énigmes n’ont pas pu être créées. Réessayez, ou rechargez la page.',
  notReady:
    'La fiche n’est pas encore dessinée. Annulez cette impression, attendez que le bouton Imprimer soit prêt, puis recommencez.',
  noSheet:
    'Il n’y a pas de fiche à imprimer. Annulez cette impression, et choisissez d’autres genres ou niveaux.',

  sheetTitle: 'Énigmes',
  name: 'Prénom',
  rule: 'Les pions peuvent tourner. Deux côtés qui se touchent ont la même couleur et le même nombre de points.',
  jokerRule: 'Les deux sortes de jokers ne se touchent jamais.',
  kindRules: {
    fill: 'Posez un de vos pions sur chaque case vide. Écrivez son nom dans la case.',
    bridge:
      'Posez tous vos pions, chacun contre un pion déjà là, pour tout relier en un seul groupe. Écrivez leur nom dans leur case.',
    win: 'Vous commencez, puis chacun pose à son tour contre un pion déjà là. On ne passe que si l’on ne peut pas poser, et cela compte pour un coup. Finissez avant l’adversaire, quoi qu’il joue. Écrivez seulement le nom de votre premier pion dans sa case.',
  },
  colours: { red: 'rouge', blue: 'bleu', grey: 'gris', green: 'vert', yellow: 'jaune', orange: 'orange' },
  names:
    'Le nom d’un pion est en son centre. Un chiffre près d’un côté donne ses points. ×2\u00a0: deux pions pareils.',
  pointsJoker: 'est un joker\u00a0: seuls ses points comptent.',
  coloursJoker: 'est un joker\u00a0: seules ses couleurs comptent.',
  scan: 'Scannez pour jouer ces énigmes',
  qrLabel: 'Code QR du lien pour jouer ces énigmes',
  answers: 'Corrigé',
  folio: (page, pages) => `page ${page} sur ${pages}`,
};
