// The slow solvers with one shortcut each, so that they reach the top levels. They too use only the reference rules.
import { beside, readBoard, SIX, tileOn } from '../reference/rules.js';
import { asSet, gameOf, groupOf, readCells, tilesFor } from './slow.js';

/** The same as `slowSolutions`. */
export function prunedSolutions(puzzle) {
  const { kind, cells, hand, tiles } = puzzle;
  const board = readBoard(puzzle.board);
  if (kind === 'fill') return fillings(board, readCells(cells), hand, tiles).map(asSet).sort();
  return kind === 'bridge' ? bridges(board, hand, tiles).sort() : winningMoves(puzzle);
}

/** The cell with the fewest choices comes first. */
function fillings(board, cells, hand, tiles) {
  if (!cells.length) return [[]];
  const [choices] = cells
    .map((cell) => tilesFor(board, hand, cell, tiles))
    .sort((a, b) => a.length - b.length);
  return choices.flatMap((tile) => {
    const others = cells.filter((cell) => !tileOn([tile], cell));
    return fillings([...board, tile], others, hand.replace(tile.series, ''), tiles).map((rest) => [
      tile,
      ...rest,
    ]);
  });
}

/** Only the first group grows, and only where the tiles that are left can still reach every other. */
function bridges(board, hand, tiles) {
  let states = new Map([['', { laid: [], hand }]]);
  for (let left = hand.length; left > 0; left--) {
    const next = [...states.values()].flatMap((state) => {
      const whole = [...board, ...state.laid];
      return groupOf(whole)
        .flatMap((tile) => SIX.map((direction) => beside(tile, direction)))
        .filter((cell) => !tileOn(whole, cell) && widestGap([...whole, cell]) < left)
        .flatMap((cell) => tilesFor(whole, state.hand, cell, tiles))
        .map((tile) => ({ laid: [...state.laid, tile], hand: state.hand.replace(tile.series, '') }));
    });
    states = new Map(next.map((state) => [asSet(state.laid), state]));
  }
  return [...states.keys()];
}

const steps = (a, b) => Math.max(...[a.q - b.q, a.r - b.r, a.q + a.r - b.q - b.r].map(Math.abs));

/** The most free cells that lie on the best way from the first cell to another. */
function widestGap([first, ...others]) {
  let unreached = others.map((cell) => ({ cell, gap: steps(first, cell) - 1 }));
  let widest = 0;
  while (unreached.length) {
    const [nearest, ...rest] = unreached.sort((a, b) => a.gap - b.gap);
    widest = nearest.gap;
    unreached = rest.map(({ cell, gap }) => ({
      cell,
      gap: Math.min(gap, widest + steps(nearest.cell, cell) - 1),
    }));
  }
  return widest;
}

/** No position is searched twice. */
function winningMoves(puzzle) {
  const known = new Map();
  const wins = (game, turns) => {
    if (game.result) return game.hands[0] === '';
    if (game.hands[0].length > turns) return false;
    const key = [asSet(game.board), game.hands, game.turn, game.passes, turns].join();
    if (!known.has(key)) {
      const works = (move) => wins(game.copy().play(move), game.turn ? turns : turns - 1);
      known.set(key, game.turn ? game.legalMoves().every(works) : game.legalMoves().some(works));
    }
    return known.get(key);
  };
  const game = gameOf(puzzle);
  return game.legalMoves().filter((move) => wins(game.copy().play(move), puzzle.moves - 1));
}
