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
};

export const puzzlesWords = { en, fr };
