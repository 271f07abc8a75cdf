// A `fill` as clauses, encoded as well as we know how: no variable for a tile that the givens rule out, support
// clauses between neighbours, so that unit propagation is arc consistency, and sequential counters for the hand.
import { readCells, tilesFor } from '../../engine/puzzles/slow.js';
import { beside, contacts, readBoard, SIX } from '../../engine/reference/rules.js';

/** The first `placements` variables say which tile lies where. The others follow from them. */
export function encodeFill({ board, cells: text, hand }) {
  const cells = readCells(text);
  const clauses = [];
  let variables = 0;
  const choices = cells.map((cell) =>
    tilesFor(readBoard(board), hand, cell).map((tile) => ({ tile, variable: ++variables })),
  );
  const placements = variables;

  const atMost = (limit, literals) => {
    // `counts[n]` is true once more than n of the literals so far are.
    let counts = [];
    for (const literal of literals) {
      const next = Array.from({ length: Math.min(counts.length + 1, limit) }, () => ++variables);
      next.forEach((count, n) => {
        if (counts[n]) clauses.push([-counts[n], count]);
        clauses.push(n ? [-literal, -counts[n - 1], count] : [-literal, count]);
      });
      if (!limit) clauses.push([-literal]);
      else if (counts[limit - 1]) clauses.push([-literal, -counts[limit - 1]]);
      counts = next;
    }
  };

  choices.forEach((own, index) => {
    clauses.push(own.map(({ variable }) => variable));
    atMost(
      1,
      own.map(({ variable }) => variable),
    );
    for (const direction of SIX) {
      const { q, r } = beside(cells[index], direction);
      const theirs = choices[cells.findIndex((cell) => cell.q === q && cell.r === r)];
      for (const { tile, variable } of theirs ? own : []) {
        const supports = theirs.filter((other) => !contacts([other.tile], tile)[0].differs);
        clauses.push([-variable, ...supports.map((other) => other.variable)]);
      }
    }
  });

  for (const series of new Set(hand)) {
    const holds = choices.flatMap((own) => {
      const rotations = own.filter(({ tile }) => tile.series === series).map(({ variable }) => variable);
      if (rotations.length < 2) return rotations;
      const any = ++variables;
      clauses.push([-any, ...rotations], ...rotations.map((rotation) => [-rotation, any]));
      return any;
    });
    const copies = hand.split(series).length - 1;
    atMost(copies, holds);
    atMost(
      holds.length - copies,
      holds.map((literal) => -literal),
    );
  }
  return `${placements} ${clauses.length}\n${clauses.map((clause) => `${clause.join(' ')} 0`).join('\n')}\n`;
}
