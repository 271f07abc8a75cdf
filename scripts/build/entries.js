// The browser tests read this file too, so it imports nothing.

/** The ES entries: the name to import, its source, and its file in dist/ without the extension. */
export const ENTRIES = [
  { name: 'hexacodo', source: 'src/index.ts', output: 'index' },
  { name: 'hexacodo/elements', source: 'components/entries/elements.ts', output: 'elements' },
  { name: 'hexacodo/board', source: 'components/entries/board.ts', output: 'board' },
  { name: 'hexacodo/arena', source: 'src/arena/index.ts', output: 'arena/browser' },
  { name: 'hexacodo/online', source: 'src/online/index.ts', output: 'online' },
  { name: 'hexacodo/room', source: 'components/entries/room.ts', output: 'room' },
];

/** What follows `hexacodo/` in the entries' names. */
export const SUBPATHS = ENTRIES.flatMap(({ name }) => name.split('/').slice(1));

/** What only Node runs: each file in dist/ without the extension, and its source. */
export const NODE_ENTRIES = {
  'arena/node': 'src/arena/node/index.ts',
  'arena/worker': 'src/arena/node/worker.ts',
  'arena/command': 'src/arena/node/command.ts',
};

/** The server's programs: each file in dist/server/ without the extension, and its source. */
export const SERVER_ENTRIES = {
  bin: 'server/command/bin.ts',
  command: 'server/command/main.ts',
  index: 'server/index.ts',
};

/** The classic scripts, each with its source. */
export const SCRIPTS = {
  'hexacodo.js': 'components/entries/script.ts',
  'hexacodo-board.js': 'components/entries/board-script.ts',
  'hexacodo-teaching.js': 'components/entries/teaching-script.ts',
  'hexacodo-online.js': 'components/entries/online-script.ts',
};

/** The declaration file beside each classic script, with the script's source. */
export const SCRIPT_TYPES = Object.fromEntries(
  Object.entries(SCRIPTS).map(([name, source]) => [`dist/${name.replace(/js$/, 'd.ts')}`, source]),
);

/** What a host copies: the classic scripts, and the page for an iframe with its own script. */
export const STANDALONE = [...Object.keys(SCRIPTS), 'embed.html', 'embed.js'];
