import { includesCell, sameCell } from '../../../src/cells.js';
import { rotationsOn } from '../../../src/rotations.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { LaidTiles } from '../../models/types.js';
import { cellsAround, distinctCells } from '../table/geometry.js';

/** What can be laid, as data. */
export interface Offer extends LaidTiles {
  /** One letter a tile. */
  hand: string[];
  /** With these, a tile's cells are lit and it turns by itself. Without, the person turns it and finds the cell. */
  allowed?: Placement[];
  /** The only cells that take a tile, always drawn. The list may include cells that are already filled. */
  holes?: Cell[];
  /** The accessible name of the stacks, where they are a palette to choose from rather than a hand. */
  label?: string;
  /** A press on a stack only names its series. No tile is taken up. */
  isPickOnly?: boolean;
  /** The chosen tile is not shown on the cell under the pointer, as it will not be laid there. */
  hasNoPreview?: boolean;
  /** Nothing can be chosen for now. */
  disabled?: boolean;
}

/** The tile that the person has chosen. */
export interface Choice {
  series: string;
  rotation: number;
}

function placementsOf({ series }: Choice, { allowed = [] }: Offer): Placement[] {
  return allowed.filter((placement) => placement.series === series);
}

export function openHoles({ holes = [], placed }: Offer): Cell[] {
  return holes.filter((hole) => !includesCell(placed, hole));
}

export function targetsFor(choice: Choice, offer: Offer): Cell[] {
  if (offer.allowed) return distinctCells(placementsOf(choice, offer));
  return offer.holes ? distinctCells(openHoles(offer)) : cellsAround(offer.placed);
}

/** What putting the tile on a cell means: the first allowed rotation from its own, or else its own. */
export function placementFor(choice: Choice, cell: Cell, offer: Offer): Placement {
  const turns = rotationsOn(choice.series, cell, choice.rotation);
  const allowed = placementsOf(choice, offer).filter((placement) => sameCell(placement, cell));
  return turns.find(({ rotation }) => allowed.some((other) => other.rotation === rotation)) ?? turns[0]!;
}

/** Whether the person has a rotation to choose. */
export function canTurn(choice: Choice, offer: Offer): boolean {
  return !offer.allowed || placementsOf(choice, offer).length > targetsFor(choice, offer).length;
}
