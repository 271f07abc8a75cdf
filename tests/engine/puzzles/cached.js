// The slow solver of `win` again, for five tiles. It asks the reference rules once for each set of neighbours.
import { beside, BOX, readBoard, SIX, writeTile } from '../reference/rules.js';
import { asSet, tilesFor } from './slow.js';

const EVERY_SERIES = BOX.map(({ series }) => series).join('');
const nameOf = ({ q, r }) => `${q},${r}`;
const fitting = new Map();

function placements(board, hand) {
  const taken = new Map(board.map((tile) => [nameOf(tile), tile]));
  const around = board.flatMap((tile) => SIX.map((direction) => beside(tile, direction)));
  const free = new Map(around.filter((cell) => !taken.has(nameOf(cell))).map((cell) => [nameOf(cell), cell]));
  return [...free.values()].flatMap((cell) => {
    const neighbours = SIX.flatMap((direction) => taken.get(nameOf(beside(cell, direction))) ?? []);
    const key = `${nameOf(cell)} ${neighbours.map(writeTile)}`;
    if (!fitting.has(key)) fitting.set(key, tilesFor(neighbours, EVERY_SERIES, cell));
    return fitting.get(key).filter(({ series }) => hand.includes(series));
  });
}

/** The same as `slowSolutions`, for a `win` of the first set with no turn to spare. So seat 0 loses if it must pass. */
export function winningMoves({ board, hands: [own, other], moves }) {
  if (moves !== own.length) throw new Error(`${own.length} tiles are to be laid in ${moves} turns.`);
  const known = new Map();
  const wins = (before, tile, hand, opponent) => {
    const [tiles, left] = [[...before, tile], hand.replace(tile.series, '')];
    if (!left) return true;
    const goesOn = (now, held) => !!held && placements(now, left).some((next) => wins(now, next, left, held));
    const key = `${asSet(tiles)} ${left}`;
    if (!known.has(key)) {
      const replies = placements(tiles, opponent);
      const survives = (reply) => goesOn([...tiles, reply], opponent.replace(reply.series, ''));
      known.set(key, replies.length ? replies.every(survives) : goesOn(tiles, opponent));
    }
    return known.get(key);
  };
  const start = readBoard(board);
  return placements(start, own)
    .filter((tile) => wins(start, tile, own, other))
    .map(writeTile)
    .sort();
}
