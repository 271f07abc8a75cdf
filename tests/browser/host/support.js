import { formatPuzzle } from 'hexacodo';
import { click, expect, openHost, part, query, queryAll, settled, until } from '../support/index.js';

export * from '../board/support.js';

export const SCRIPT = '<script src="hexacodo.js"></script>';
export const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
export const PUZZLE = formatPuzzle({
  kind: 'fill',
  board: 'Pr5@2,0 6r1@0,0',
  cells: '3,0 2,-1 1,-1 1,-2',
  hand: '116C',
});

const FIRST_TILE = { clicks: ['[part~="hand-tile"]', '[part~="target"]'], result: '[part~="tile"]' };

/** Each element, the clicks that use it, and what they bring up. */
export const ELEMENTS = {
  'hexacodo-board': {
    attributes: 'players="human human" hands="open" seed="1" storage-key="club"',
    ...FIRST_TILE,
  },
  'hexacodo-tile': { attributes: 'series="3"', clicks: [], result: '[part~="series-3"]' },
  'hexacodo-puzzle': {
    attributes: `puzzle="${PUZZLE}" storage-key="club"`,
    clicks: ['[data-series="6"]', '[part~="target"][data-cell="2,-1"]'],
    result: '[part~="tile"][data-cell="2,-1"]',
  },
  'hexacodo-helper': { attributes: 'storage-key="club"', ...FIRST_TILE },
  'hexacodo-scores': { attributes: 'storage-key="club"', clicks: ['.more'], result: '.counter.some' },
};
export const TAGS = Object.keys(ELEMENTS);

export const markupOf = (tag) => `<${tag} ${ELEMENTS[tag].attributes}></${tag}>`;
export const BOARD = markupOf('hexacodo-board');
export const EVERY_ELEMENT = TAGS.map(markupOf).join('');

/** Uses elements of a host page with real clicks, and checks that the page has come to no harm. */
export async function use(host, tags = TAGS) {
  for (const tag of tags) {
    for (const selector of ELEMENTS[tag].clicks) await click(await host.find(selector, tag));
    await host.find(ELEMENTS[tag].result, tag);
  }
  expect(await host.problems()).to.deep.equal([]);
}

/** Asks the board for a hint, which needs a search. */
export async function askHint(host) {
  await click(await host.find('[part~="hint-button"]', 'hexacodo-board'));
  await host.find('.hinted', 'hexacodo-board');
}

/** Opens a page of our own origin after the script, and gives its elements once they are at rest. */
export async function openPage(html, options) {
  const host = await openHost({ html: SCRIPT + html, ...options });
  const { frame } = host;
  await until(() => !query(frame, '.waiting'));
  await settled(frame);
  const page = { window: frame.contentWindow, document: frame.contentDocument };
  const elements = queryAll(frame, TAGS.join());
  return { ...host, ...page, elements, board: query(frame, 'hexacodo-board') };
}

export const boxOf = (element) => element.getBoundingClientRect();

export function expectInside(inner, outer, name) {
  const [a, b] = [boxOf(inner), boxOf(outer)];
  expect(a.width, `the width of ${name}`).to.be.above(0);
  const overflow = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
  expect(overflow, `how far ${name} sticks out`).to.be.below(1.5);
}

/** Every control of an element lies in its box, and every tile and target on its table. */
export function expectToFit(element) {
  const nameOf = (node) => `${element.localName} ${node.getAttribute('aria-label') ?? node.className}`;
  for (const node of queryAll(element, '.frame, button:not(.cell), input, select')) {
    // A table too low for the zoom buttons drops them: a pinch and the keys remain.
    if (!node.closest('.zoom') || boxOf(node).width) expectInside(node, element, nameOf(node));
  }
  for (const cell of queryAll(element, '[data-cell]'))
    expectInside(cell, part(element, 'table'), nameOf(cell));
}
