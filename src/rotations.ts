import { EDGES } from './tiles.js';
import type { Cell, Placement, Verdict } from './types.js';

/** Every rotation of a tile on a cell, clockwise from `first`. */
export function rotationsOn(series: string, { q, r }: Cell, first: number = 0): Placement[] {
  return Array.from({ length: EDGES }, (_, turn) => ({
    kind: 'place',
    series,
    rotation: (first + turn) % EDGES,
    q,
    r,
  }));
}

/** Of some placements that do not fit, the one that comes closest explains why best. */
export function nearMiss(placements: Placement[], check: (placement: Placement) => Verdict): Placement {
  const faults = (placement: Placement): number => {
    const verdict = check(placement);
    return verdict.ok ? 0 : verdict.edges.reduce((sum, { differs }) => sum + (differs === 'both' ? 3 : 2), 0);
  };
  return [...placements].sort((a, b) => faults(a) - faults(b))[0]!;
}
