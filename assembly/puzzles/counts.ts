// What the searches of this instance have done so far. Tests and benchmarks read it, so that a dead shortcut shows.
import { write } from '../base/exchange';

let nodes = 0;
let lookUps = 0;
let hits = 0;

export function addNodes(count: i32): void {
  nodes += count;
}

export function countLookUp(isHit: bool): void {
  lookUps++;
  hits += <i32>isHit;
}

/** Writes the nodes, the look-ups in a memo and their hits, and counts again from zero. */
export function writeCounts(): void {
  write(nodes);
  write(lookUps);
  write(hits);
  nodes = lookUps = hits = 0;
}
