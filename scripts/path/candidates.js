// Where a chapter's puzzles come from: drawn on symmetric shapes, or made by the generator.
import { formatCell, hexacodo, neighbours, shuffle } from './engine.js';
import { among, groupsOf, growShape, imagesOf, SYMMETRIES } from './shapes.js';

const { checkPlacement, formatMove, generatePuzzle, solvePuzzle } = hexacodo;

const COPIES = 8;
/** One tile in this many is a joker, where one fits. */
const JOKER_ODDS = 3;
const PUZZLES_A_BOARD = 12;
const ROTATIONS = [0, 1, 2, 3, 4, 5];

const pick = (list, random) => list[random(list.length)];
const boardOf = (tiles) => tiles.map(formatMove).join(' ');
const handOf = (tiles) => tiles.map(({ series }) => series).join('');
const fitsInBox = (letters) => [...letters].every((letter) => letters.split(letter).length - 1 <= COPIES);
const inRows = (cells) => cells.toSorted((a, b) => a.r - b.r || a.q - b.q);

/** Lays a matching tile on each cell, or gives nothing when a ring does not close. */
function cover(cells, jokers, random) {
  const tiles = [];
  for (const cell of groupsOf(cells).flat()) {
    const around = boardOf(tiles.filter(among(neighbours(cell))));
    const [standards, wild] = [shuffle([...'123456'], random), shuffle([...jokers], random)];
    const tile = (random(JOKER_ODDS) ? [...standards, ...wild] : [...wild, ...standards])
      .filter((series) => fitsInBox(handOf(tiles) + series))
      .flatMap((series) =>
        shuffle([...ROTATIONS], random).map((rotation) => ({ kind: 'place', series, rotation, ...cell })),
      )
      .find((move) => !around || checkPlacement(around, move).ok);
    if (!tile) return undefined;
    tiles.push(tile);
  }
  return inRows(tiles);
}

/** Takes tiles off a board, most often with their images, so that the gaps are symmetric too. */
function takeOff(tiles, count, symmetry, random) {
  const motions = random(3) ? symmetry.slice(random(symmetry.length)) : [];
  const cells = shuffle([...tiles], random).flatMap((tile) => imagesOf(tile, motions));
  const names = [...new Set(cells.map(formatCell))].slice(0, count);
  const removed = tiles.filter((tile) => names.includes(formatCell(tile)));
  return { removed, board: boardOf(tiles.filter((tile) => !removed.includes(tile))) };
}

const PUZZLE_ON = {
  fill(tiles, size, symmetry, random) {
    const { removed, board } = takeOff(tiles, size, symmetry, random);
    return { kind: 'fill', board, cells: removed.map(formatCell).join(' '), hand: handOf(removed) };
  },
  bridge(tiles, size, symmetry, random) {
    const { removed, board } = takeOff(tiles, size, symmetry, random);
    return { kind: 'bridge', board, hand: handOf(removed) };
  },
  win(tiles, size, _, random) {
    const deal = (count) => Array.from({ length: count }, () => pick('112233445566PC', random)).join('');
    const hands = [deal(size), deal(Math.max(1, size - random(2)))];
    return (
      fitsInBox(handOf(tiles) + hands.join('')) && { kind: 'win', board: boardOf(tiles), hands, moves: size }
    );
  },
};

/** Puzzles with one solution and a hand of that size, from so many tries at a board. */
export function* drawn({ kind, given: [least, most], jokers }, size, boards, random) {
  for (let left = boards; left > 0; left--) {
    const symmetry = pick(SYMMETRIES, random);
    const given = least + random((kind === 'win' ? most : Math.min(most, 3 * size + 1)) - least + 1);
    const cells = growShape(given + (kind === 'win' ? 0 : size), symmetry, random);
    // With no joker, only separate pieces can be of different series.
    const tiles = cells && (!jokers || groupsOf(cells).length === 1) && cover(cells, jokers, random);
    for (let count = 0; tiles && count < PUZZLES_A_BOARD; count++) {
      const puzzle = PUZZLE_ON[kind](tiles, size, symmetry, random);
      const found = puzzle && solvePuzzle(puzzle, { limit: 2 });
      if (found?.complete && found.solutions.length === 1) yield puzzle;
    }
  }
}

export function* generated({ idea, kind, levels = [] }, seeds) {
  for (const level of levels) {
    for (let seed = 0; seed < seeds; seed++) yield generatePuzzle({ kind, level, seed: `${idea} ${seed}` });
  }
}
