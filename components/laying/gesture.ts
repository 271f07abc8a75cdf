import { sameCell } from '../../src/cells.js';
import { EDGES } from '../../src/tiles.js';
import type { Cell, Placement, TileSet, Verdict } from '../../src/types.js';
import { cellsAround, distinctCells } from '../table/geometry.js';
import { includesCell } from '../table/scene.js';

/** What can be laid, as data. */
export interface Offer {
  tiles: TileSet;
  placed: Placement[];
  /** One letter a tile. */
  hand: string[];
  /** With these, a tile's cells are lit and it turns by itself. Without, the person turns it and finds the cell. */
  allowed?: Placement[];
  /** The only cells that take a tile, always drawn. Those that are filled are left out for you. */
  holes?: Cell[];
  /** Names stacks that are a palette to choose from, rather than a hand. */
  label?: string;
  /** Nothing can be chosen for now. */
  disabled?: boolean;
}

/** The tile in the person's fingers. */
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

/** Every rotation of the tile on a cell, clockwise from the one that it has. */
function turnsOn({ series, rotation }: Choice, { q, r }: Cell): Placement[] {
  return Array.from({ length: EDGES }, (_, turn) => ({
    kind: 'place',
    series,
    rotation: (rotation + turn) % EDGES,
    q,
    r,
  }));
}

/** What putting the tile on a cell means: the first allowed rotation from its own, or else its own. */
export function placementFor(choice: Choice, cell: Cell, offer: Offer): Placement {
  const turns = turnsOn(choice, cell);
  const allowed = placementsOf(choice, offer).filter((placement) => sameCell(placement, cell));
  return turns.find(({ rotation }) => allowed.some((other) => other.rotation === rotation)) ?? turns[0]!;
}

/** When the tile turns by itself and fits no way round, the rotation that comes closest explains why best. */
export function nearMiss(choice: Choice, cell: Cell, check: (placement: Placement) => Verdict): Placement {
  const faults = (placement: Placement): number => {
    const verdict = check(placement);
    return verdict.ok ? 0 : verdict.edges.reduce((sum, { differs }) => sum + (differs === 'both' ? 3 : 2), 0);
  };
  return turnsOn(choice, cell).sort((a, b) => faults(a) - faults(b))[0]!;
}

/** Whether the person has a rotation to choose. */
export function canTurn(choice: Choice, offer: Offer): boolean {
  return !offer.allowed || placementsOf(choice, offer).length > targetsFor(choice, offer).length;
}
