// The puzzles again, slow and obvious, on the reference rules. Tiles and moves are as those rules write them.
import {
  beside,
  BOX,
  contacts,
  placements,
  readBoard,
  SIX,
  SlowGame,
  tileOn,
  writeTile,
} from '../reference/rules.js';

export const asSet = (tiles) => tiles.map(writeTile).sort().join(' ');
export const readCells = (text) => readBoard(text.replace(/\S+/g, '1r0@$&')).map(({ q, r }) => ({ q, r }));

/** Every tile of the hand, in every rotation, that matches all that it would touch on a cell. */
export function tilesFor(board, hand, { q, r }, tiles = BOX) {
  const found = [];
  for (const series of new Set(hand)) {
    for (const rotation of SIX) {
      const tile = { series, rotation, q, r };
      if (contacts(board, tile, tiles).every(({ differs }) => !differs)) found.push(tile);
    }
  }
  return found;
}

export function fillings(board, [cell, ...others], hand, tiles) {
  if (!cell) return [[]];
  return tilesFor(board, hand, cell, tiles).flatMap((tile) =>
    fillings([...board, tile], others, hand.replace(tile.series, ''), tiles).map((rest) => [tile, ...rest]),
  );
}

/** The cells of a list that are joined to the first one. */
export function groupOf(cells, first = cells[0]) {
  const group = [first];
  for (const cell of group) {
    for (const direction of SIX) {
      const next = tileOn(cells, beside(cell, direction));
      if (next && !tileOn(group, next)) group.push(next);
    }
  }
  return group;
}

/** Gives, for a cell, the fewest free cells that join it and all the groups, whatever the tiles (Dreyfus and Wagner). */
export function fewestToJoin(board) {
  const range = (values) =>
    Array.from(
      { length: Math.max(...values) - Math.min(...values) + 3 },
      (_, step) => Math.min(...values) - 1 + step,
    );
  const grid = range(board.map(({ q }) => q)).flatMap((q) =>
    range(board.map(({ r }) => r)).map((r) => ({ q, r })),
  );
  const indexes = new Map(grid.map(({ q, r }, index) => [`${q},${r}`, index]));
  const indexOf = ({ q, r }) => indexes.get(`${q},${r}`);
  const costs = grid.map((cell) => (tileOn(board, cell) ? 0 : 1));
  const around = grid.map((cell) => SIX.flatMap((direction) => indexOf(beside(cell, direction)) ?? []));
  const groups = board.filter((tile, index) =>
    groupOf(board, tile).every((other) => board.indexOf(other) >= index),
  );
  const best = [];
  for (let set = 1; set < 1 << groups.length; set++) {
    const own = (best[set] = grid.map(() => Infinity));
    if (!(set & (set - 1))) own[indexOf(groups[Math.log2(set)])] = 0;
    for (let part = (set - 1) & set; part; part = (part - 1) & set) {
      own.forEach(
        (cost, at) => (own[at] = Math.min(cost, best[part][at] + best[set ^ part][at] - costs[at])),
      );
    }
    const changed = [...own.keys()].filter((at) => own[at] < Infinity);
    for (const at of changed) {
      for (const next of around[at]) {
        if (own[at] + costs[next] >= own[next]) continue;
        own[next] = own[at] + costs[next];
        changed.push(next);
      }
    }
  }
  return (cell) => best.at(-1)[indexOf(cell)];
}

/** Each way to finish a bridge, as sorted text. */
export function bridges(board, hand, tiles = BOX) {
  let states = new Map([['', { laid: [], hand }]]);
  for (let left = hand.length; left > 0; left--) {
    const next = [...states.values()].flatMap((state) =>
      placements([...board, ...state.laid], state.hand, { tiles }).map((tile) => ({
        laid: [...state.laid, tile],
        hand: state.hand.replace(tile.series, ''),
      })),
    );
    states = new Map(next.map((state) => [asSet(state.laid), state]));
  }
  return [...states.keys()].filter((text) => {
    const whole = [...board, ...states.get(text).laid];
    return groupOf(whole).length === whole.length;
  });
}

/** Whether seat 0 goes out first within some turns of its own, whatever seat 1 does. */
export function wins(game, turns) {
  if (game.result) return game.hands[0] === '';
  if (turns === 0) return false;
  const moves = game.legalMoves();
  if (game.turn === 0) return moves.some((move) => wins(game.copy().play(move), turns - 1));
  return moves.every((move) => wins(game.copy().play(move), turns));
}

export const gameOf = ({ board, hands, tiles = BOX }) => new SlowGame({ board, hands, rules: { tiles } });

/** Each solution as sorted text or, for `win`, as its first move. */
export function slowSolutions(puzzle) {
  const { kind, cells, hand, moves, tiles } = puzzle;
  const board = readBoard(puzzle.board);
  if (kind === 'fill') return fillings(board, readCells(cells), hand, tiles).map(asSet).sort();
  if (kind === 'bridge') return bridges(board, hand, tiles).sort();
  const game = gameOf(puzzle);
  return game.legalMoves().filter((move) => wins(game.copy().play(move), moves - 1));
}
