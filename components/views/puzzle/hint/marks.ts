// What a puzzle's hint draws on the cells. Each mark differs from the others by its shape, and not only by its colour.
import { html, svg } from 'lit';
import { includesCell, neighbour, sameCell } from '../../../../src/cells.js';
import type { Cell, Placement } from '../../../../src/types.js';
import { distinctCells } from '../../table/geometry.js';
import { drawing } from '../../table/decorations.js';
import type { Scene } from '../../table/scene.js';
import { at, DIRECTIONS } from '../../tile/outline.js';

export type Drawings = NonNullable<Scene['drawings']>;

const HALF_SIDE = 28.87;
/** How far inside its cells an outline runs. Gaps that touch stay apart, and tiles keep their faces in sight. */
const INSETS = { gap: 5, start: -6, 'cut-off': -6 };

function shape(kind: string, cell: Cell, content: unknown): Drawings[number] {
  return { kind, cell, content: drawing(content) };
}

/** A short text on a cell. Its `kind` says where, and in what shape. */
export function badge(kind: string, cell: Cell, text: string | number): Drawings[number] {
  return {
    kind: `badge ${kind}`,
    cell,
    content: html`<span aria-hidden="true" translate="no"><b>${text}</b></span>`,
  };
}

export function crosses(cells: Cell[]): Drawings {
  return cells.map((cell) => shape('crossed', cell, svg`<path d="m-20-20 40 40m0-40-40 40" />`));
}

export function rings(cells: Cell[]): Drawings {
  return cells.map((cell) => shape('ringed', cell, svg`<circle r="20" />`));
}

export function dots(cells: Cell[]): Drawings {
  return cells.map((cell) => shape('dotted', cell, svg`<circle r="15" />`));
}

/** One line round some cells that touch. */
export function area(kind: keyof typeof INSETS, cells: Cell[]): Drawings {
  const inset = INSETS[kind];
  return cells.map((cell) => {
    const isInside = (direction: number): boolean => includesCell(cells, neighbour(cell, direction % 6));
    // A side is shorter at a corner of the area, and longer where it meets the side of the next cell.
    const reach = (direction: number): number =>
      HALF_SIDE + (isInside(direction) ? inset : -inset) / Math.sqrt(3);
    const sides = DIRECTIONS.filter((direction) => !isInside(direction)).map(
      (direction) =>
        `M${at(direction, 50 - inset, -reach(direction + 5))}L${at(direction, 50 - inset, reach(direction + 1))}`,
    );
    const whole = DIRECTIONS.map((direction) => at(direction, 50, HALF_SIDE)).join('L');
    const line = sides.join('');
    return shape(
      `area ${kind}`,
      cell,
      svg`<path class="inside" d="M${whole}z" /><path class="halo" d=${line} /><path d=${line} />`,
    );
  });
}

/** On each cell, the series that could be laid there. They stand at the foot of a tile that covers the cell. */
export function candidates(moves: Placement[], covered: Cell[] = []): Drawings {
  return distinctCells(moves).map((cell) => {
    const series = new Set(moves.filter((move) => sameCell(move, cell)).map((move) => move.series));
    return badge(
      includesCell(covered, cell) ? 'candidate low' : 'candidate',
      cell,
      [...series].sort().join('·\u200b'),
    );
  });
}
