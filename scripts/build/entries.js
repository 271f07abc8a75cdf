/** The ES entries: the name to import, its source, and its file in dist/ without the extension. */
export const ENTRIES = [
  { name: 'hexacodo', source: 'src/index.ts', output: 'index' },
  { name: 'hexacodo/elements', source: 'components/elements.ts', output: 'elements' },
  { name: 'hexacodo/board', source: 'components/board/register.ts', output: 'board' },
];

/** What a host copies: the classic scripts, and the page for an iframe with its own script. */
export const STANDALONE = ['hexacodo.js', 'hexacodo-teaching.js', 'embed.html', 'embed.js'];
