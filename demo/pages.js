// The pages of the site. The build makes each one from shell/page.html. Paths start at this folder.
export const PAGES = {
  'index.html': {
    title: 'Play',
    description: 'Play HEXACODO, the family game of hexagonal tiles, against a bot or with up to six people.',
    script: 'pages/play.ts',
    styles: ['pages/lesson-offer.css'],
  },
  'room.html': {
    title: 'Play together',
    description:
      'Play HEXACODO between devices: each person holds their own hand, and nobody needs an account.',
    script: 'pages/room.ts',
    styles: ['pages/room.css'],
    needsServer: true,
  },
  'learn.html': {
    title: 'Learn',
    description: 'Learn the rules of HEXACODO in two minutes, hands on.',
    script: 'pages/learn.ts',
    styles: ['pages/learn.css'],
  },
  'puzzles.html': {
    title: 'Puzzles',
    description:
      'HEXACODO puzzles with exactly one solution: one each day, a path from easy to hard, and sets for a class.',
    script: 'pages/puzzles.ts',
    styles: ['pages/puzzles.css', 'path/path.css', 'path/map.css'],
  },
  'table.html': {
    title: 'Real table',
    description: 'Check a move, get a hint and keep the scores when you play HEXACODO with the box.',
    script: 'pages/table.ts',
    styles: [],
  },
  'box.html': {
    title: 'My box',
    description: 'Copy one tile of your own HEXACODO box, and play with your tiles.',
    script: 'box/box.ts',
    styles: ['box/box.css'],
  },
  'integrate.html': {
    title: 'Embed',
    description: 'Put a game of HEXACODO in your own page with two lines.',
    script: 'embed/embed.ts',
    styles: ['embed/embed.css'],
  },
  'class.html': {
    title: 'My class',
    description: 'Give a set of HEXACODO puzzles to a class, and collect the results.',
    script: 'class/class.ts',
    styles: ['class/class.css'],
  },
  'worksheet.html': {
    title: 'Worksheets',
    description: 'Graded HEXACODO puzzles to print, with an answer key.',
    script: 'teachers/worksheet.ts',
    styles: ['teachers/paper.css', 'teachers/worksheet.css'],
  },
  'tiles.html': {
    title: 'Tiles to cut out',
    description: 'HEXACODO tiles to print and cut out.',
    script: 'teachers/tiles.ts',
    styles: ['teachers/paper.css'],
  },
  'editor.html': {
    title: 'Puzzle editor',
    description: 'Draw a HEXACODO puzzle, check its solutions and share it.',
    script: 'teachers/editor.ts',
    styles: ['teachers/editor.css'],
  },
};

/** The file names of the pages of a site. Only a site with a server has the page for rooms. */
export const pageNames = (hasServer) =>
  Object.keys(PAGES).filter((name) => hasServer || !PAGES[name].needsServer);
