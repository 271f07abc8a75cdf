// How varied some puzzles are. It uses the reference rules, so it reads the puzzles of any release alike.
import { groupOf, readCells } from '../../engine/puzzles/slow.js';
import { placements, readBoard, SIX, tileOn, writeTile } from '../../engine/reference/rules.js';

const turned = ({ q, r, rotation, ...rest }) => ({ ...rest, q: -r, r: q + r, rotation: (rotation + 1) % 6 });
const blank = ({ q, r }) => ({ q, r, series: '?', rotation: NaN });

/** The same text for tiles that differ only by a rotation or a shift of the whole. */
function canonical(tiles) {
  let items = tiles;
  const texts = SIX.map(() => {
    items = items.map(turned).sort((a, b) => a.r - b.r || a.q - b.q);
    return items
      .map((item) => writeTile({ ...item, q: item.q - items[0].q, r: item.r - items[0].r }))
      .join(' ');
  });
  return texts.sort()[0];
}

export function canonicalPuzzle({ board, cells = '', hand, hands }) {
  return `${canonical([...readBoard(board), ...readCells(cells).map(blank)])} ${hand ?? hands}`;
}

function countGroups(tiles) {
  if (!tiles.length) return 0;
  const group = groupOf(tiles);
  return 1 + countGroups(tiles.filter((tile) => !tileOn(group, tile)));
}

/** Whether a move leaves no place to a series of the opponent's that had one. */
function shutsOut({ board, hands }, move) {
  const tiles = readBoard(board);
  const hasPlace = (laid, series) => placements(laid, series).length > 0;
  return [...hands[1]].some((series) => hasPlace(tiles, series) && !hasPlace([...tiles, move], series));
}

const handOf = ({ hand, hands }) => hand ?? hands[0];
const jokersIn = (hand) => hand.replace(/[^PC]/g, '').length;

/** Traits of a puzzle and its solution, of which the distinct values are counted. */
export const COUNTED = {
  puzzles: canonicalPuzzle,
  outlines: ({ board }) => canonical(readBoard(board).map(blank)),
  hands: handOf,
};

/** For each kind, the traits of which the mean is taken. */
const SHARED = {
  'Series in hand': (puzzle) => new Set(handOf(puzzle)).size,
  'Jokers in hand': (puzzle) => jokersIn(handOf(puzzle)),
  'Series on the board': ({ board }) => new Set(readBoard(board).map(({ series }) => series)).size,
};
export const AVERAGED = {
  bridge: { ...SHARED, 'Groups to join': ({ board }) => countGroups(readBoard(board)) },
  win: {
    ...SHARED,
    'Won without shutting a series out': (puzzle, [move]) => Number(!shutsOut(puzzle, move)),
  },
};
