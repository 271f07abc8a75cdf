// Outlines, as lists of cells: growing symmetric ones, and judging how they look.
import { formatCell, neighbours } from './engine.js';

const turn = ({ q, r }) => ({ q: -r, r: q + r });
const turned = (sixths) => (cell) => (sixths ? turned(sixths - 1)(turn(cell)) : cell);
const mirror = ({ q, r }) => ({ q: -q - r, r });
const flip = ({ q, r }) => ({ q: q + r, r: -r });
/** A mirror whose axis runs between two cells of a row. */
const mirrorBetween = ({ q, r }) => ({ q: 1 - q - r, r });

const TURNS = [0, 1, 2, 3, 4, 5].map(turned);
const MOTIONS = [...TURNS, ...TURNS.map((motion) => (cell) => motion(mirror(cell)))];

/** Each lists the motions that leave a shape as it is. */
export const SYMMETRIES = [
  [mirror],
  [mirrorBetween],
  [mirror, flip],
  [mirrorBetween, flip],
  [turned(3)],
  [turned(2)],
  [turned(2), mirror],
  [turned(2), flip],
  [turn],
];

export const among = (cells) => {
  const names = new Set(cells.map(formatCell));
  return (cell) => names.has(formatCell(cell));
};

/** A cell and all its images. */
export function imagesOf(cell, symmetry) {
  const images = [cell];
  for (const image of images) {
    for (const motion of symmetry) if (!among(images)(motion(image))) images.push(motion(image));
  }
  return images;
}

/** Three tiles of the first set never meet at a corner. */
function hasFullCorner(cells) {
  const has = among(cells);
  return cells.some((cell) =>
    neighbours(cell).some((next, side, all) => has(next) && has(all[(side + 1) % 6])),
  );
}

/** A symmetric outline of exactly that many cells, or nothing. It starts near the centre, so it may be in several pieces. */
export function growShape(size, symmetry, random) {
  let cells = [];
  for (let left = 12 * size; left && cells.length < size; left--) {
    const cell = cells.length
      ? neighbours(cells[random(cells.length)])[random(6)]
      : { q: random(4) - 1, r: random(3) - 1 };
    const grown = [...cells, ...imagesOf(cell, symmetry)];
    if (!among(cells)(cell) && grown.length <= size && !hasFullCorner(grown)) cells = grown;
  }
  return cells.length === size ? cells : undefined;
}

export function groupsOf(cells) {
  const left = new Map(cells.map((cell) => [formatCell(cell), cell]));
  const groups = [];
  for (const [name, first] of left) {
    left.delete(name);
    const group = [first];
    for (const cell of group) group.push(...neighbours(cell).filter((next) => left.delete(formatCell(next))));
    groups.push(group);
  }
  return groups;
}

/** The same text wherever the cells lie. A cell may have a `mark`. */
function outlineOf(cells, motion) {
  const moved = cells.map((cell) => ({ ...motion(cell), mark: cell.mark ?? '' }));
  const [first] = moved.sort((a, b) => a.r - b.r || a.q - b.q);
  return moved.map(({ q, r, mark }) => `${q - first.q},${r - first.r}${mark}`).join(' ');
}

/** The same text for two shapes, if one is the other turned or mirrored. */
export const shapeName = (cells) => MOTIONS.map((motion) => outlineOf(cells, motion)).sort()[0];

/** From 0, for none, to about 4.6 for a snowflake. The eye finds an upright mirror first. */
export function symmetryOf(cells) {
  const keeps = (motion) => outlineOf(cells, motion) === outlineOf(cells, TURNS[0]);
  return Math.log2(MOTIONS.filter(keeps).length) + Number(keeps(mirror));
}

export function ringsOf(cells) {
  const contacts = cells.flatMap(neighbours).filter(among(cells)).length / 2;
  return contacts - cells.length + groupsOf(cells).length;
}

/** The width or the height in tiles, whichever is more. */
export function spanOf(cells) {
  const range = (values) => Math.max(...values) - Math.min(...values);
  return 1 + Math.max(range(cells.map(({ q, r }) => q + r / 2)), range(cells.map(({ r }) => r)) * 0.87);
}

export function isStraight(cells) {
  return TURNS.some((motion) => new Set(cells.map((cell) => motion(cell).r)).size === 1);
}
