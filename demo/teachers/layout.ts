// How much of a page each puzzle gets. It goes by the size of the picture, since a set has no levels.
import type { Puzzle } from 'hexacodo';

/** A `small` box shares a row with another. A `wide` one has a row, and a `large` one as many rows as the page allows. */
export type BoxSize = 'small' | 'wide' | 'large';

export interface Box<Item> {
  size: BoxSize;
  item: Item;
}

interface Span {
  columns: number;
  rows: number;
}

/** The most cells that a box holds with tiles of about 11 mm or more, which a photocopy can bear and a child can write in. */
const CAPACITY = { small: { columns: 7, rows: 5 }, wide: { columns: 9, rows: 7 } };
/** The same for an answer, whose tiles may be smaller, since only their names are read. */
const CAPACITY_OF_ANSWER = { columns: 9, rows: 7 };
/** More stacks than this fit neither under the table of a small box, nor on one line beside that of a wide one. */
const STACKS_IN_A_ROW = 5;

function spanOf(puzzle: Puzzle): Span {
  const text = `${puzzle.board} ${'cells' in puzzle ? puzzle.cells : ''}`;
  const cells = [...text.matchAll(/(-?\d+),(-?\d+)/g)].map(([, q, r]) => ({ q: Number(q), r: Number(r) }));
  // A first move may go on any side of the board.
  const margin = 'hands' in puzzle ? 2 : 0;
  const lengthOf = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1 + margin;
  return { columns: lengthOf(cells.map(({ q, r }) => q + r / 2)), rows: lengthOf(cells.map(({ r }) => r)) };
}

function fits(puzzle: Puzzle, capacity: Span): boolean {
  const { columns, rows } = spanOf(puzzle);
  return columns <= capacity.columns && rows <= capacity.rows;
}

export function sizeOfQuestion(puzzle: Puzzle): BoxSize {
  const stacks = ('hands' in puzzle ? puzzle.hands : [puzzle.hand]).map((hand) => new Set(hand).size);
  const [own = 0, other = 0] = stacks;
  // The names of two hands take the height of a row.
  const small = { ...CAPACITY.small, rows: CAPACITY.small.rows - (other ? 1 : 0) };
  if (fits(puzzle, small) && own + other <= STACKS_IN_A_ROW) return 'small';
  const isCrowded = other > 0 && Math.max(own, other) > STACKS_IN_A_ROW;
  return fits(puzzle, CAPACITY.wide) && !isCrowded ? 'wide' : 'large';
}

export function sizeOfAnswer(puzzle: Puzzle): BoxSize {
  return fits(puzzle, CAPACITY_OF_ANSWER) ? 'small' : 'large';
}

/**
 * Shares boxes out among pages, in their order. A small box that would be alone before a larger one is widened.
 *
 * @param rows How many rows a page has.
 * @param rowsOfLarge How many of them a large box takes.
 */
export function paginate<Item>(boxes: Box<Item>[], rows: number, rowsOfLarge: number): Box<Item>[][] {
  const pages: Box<Item>[][] = [];
  let free = 0;
  for (let index = 0; index < boxes.length; index++) {
    const [box, next] = [boxes[index]!, boxes[index + 1]];
    const height = box.size === 'large' ? rowsOfLarge : 1;
    if (height > free) {
      pages.push([]);
      free = rows;
    }
    free -= height;
    if (box.size !== 'small' || !next) pages.at(-1)!.push(box);
    else if (next.size !== 'small') pages.at(-1)!.push({ ...box, size: 'wide' });
    else pages.at(-1)!.push(box, boxes[++index]!);
  }
  return pages;
}
