const en = {
  title: 'Puzzles',
  daily: 'Daily',
  path: 'Path',
  endless: 'Endless',
  heading: 'One solution, and no guessing',
  lead: 'Fill the cells, join the groups, or find the move that wins. Level 1 suits a five-year-old, and level 5 will hold an adult. When you are stuck, a hint shows where to look before it shows the move.',
  teachers: 'For the classroom',
  class: { title: 'My class', text: 'Give a set of puzzles as one link, and gather the results.' },
  worksheet: { title: 'Worksheets', text: 'Graded puzzles to print, with the answers on their own page.' },
  tiles: { title: 'Tiles to cut out', text: 'In colour, or in black and white.' },
  editor: { title: 'Puzzle editor', text: 'Draw your own, check that it has one solution, and share it.' },
  progress: {
    heading: 'Move my progress',
    text: 'Your stars, your streak and your puzzles in hand stay in this browser. Save them as a file, then open it on another device: it adds to what is there.',
    save: 'Save a file',
    open: 'Open a file',
    saved: (file: string): string => `Look for “${file}” in your downloads.`,
    opened: (file: string): string => `The progress in “${file}” is now in this browser.`,
    unchanged: 'Nothing has changed.',
    faults: {
      'bad-save': (file: string): string => `“${file}” is not a file of puzzle progress, or it is damaged.`,
      'unknown-version': (file: string): string =>
        `“${file}” comes from a newer version of this site. Reload the page, and try again.`,
      'too-large': (file: string): string =>
        `“${file}” does not fit: it is too large, or this browser’s storage is full or blocked.`,
      unreadable: (file: string): string => `The browser could not read “${file}”.`,
    },
  },
};

const fr: typeof en = {
  title: 'Énigmes',
  daily: 'Du jour',
  path: 'Parcours',
  endless: 'À volonté',
  heading: 'Une seule solution, rien à deviner',
  lead: 'Remplissez les cases, reliez les groupes ou trouvez le coup gagnant. Le niveau 1 convient dès cinq ans, le niveau 5 fait réfléchir un adulte. En cas de panne, l’indice montre où chercher avant de donner le coup.',
  teachers: 'Pour la classe',
  class: {
    title: 'Ma classe',
    text: 'Donnez des énigmes en un seul lien, puis rassemblez les résultats.',
  },
  worksheet: {
    title: 'Fiches à imprimer',
    text: 'Des énigmes par niveau, avec le corrigé sur une page à part.',
  },
  tiles: { title: 'Pions à découper', text: 'En couleurs, ou en noir et blanc.' },
  editor: {
    title: 'Éditeur d’énigmes',
    text: 'Dessinez la vôtre, vérifiez qu’elle n’a qu’une solution et partagez-la.',
  },
  progress: {
    heading: 'Emporter ma progression',
    text: 'Vos étoiles, vos jours de suite et vos énigmes en cours restent dans ce navigateur. Enregistrez-les dans un fichier, puis ouvrez-le sur un autre appareil\u00a0: il s’ajoute à ce qui s’y trouve.',
    save: 'Enregistrer un fichier',
    open: 'Ouvrir un fichier',
    saved: (file) => `Cherchez «\u00a0${file}\u00a0» dans vos téléchargements.`,
    opened: (file) => `La progression de «\u00a0${file}\u00a0» est maintenant dans ce navigateur.`,
    unchanged: 'Rien n’a changé.',
    faults: {
      'bad-save': (file) => `«\u00a0${file}\u00a0» n’est pas un fichier de progression, ou il est abîmé.`,
      'unknown-version': (file) =>
        `«\u00a0${file}\u00a0» vient d’une version plus récente de ce site. Rechargez la page, puis réessayez.`,
      'too-large': (file) =>
        `«\u00a0${file}\u00a0» ne tient pas\u00a0: il est trop gros, ou le stockage de ce navigateur est plein ou bloqué.`,
      unreadable: (file) => `Le navigateur n’a pas pu lire «\u00a0${file}\u00a0».`,
    },
  },
};

export const puzzlesWords = { en, fr };
