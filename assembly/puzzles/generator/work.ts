// Some tile sets can give no puzzle, so the generator counts its work. A clock would differ from device to device.
import { read } from '../../base/exchange';

/** What each step costs. They are weighed roughly, by the time that they take. */
export const enum Work {
  /** For each tile of a new board. */
  NewTile = 30,
  Change = NewTile,
  /** For each hole, when reasoning lays a tile. */
  Deduction = 1,
  BridgeNode = 3,
  WinNode = 2,
}

/** The facade counts in thousands. */
const THOUSAND = 1000;

let left: i64 = 0;

export function readWork(): void {
  left = <i64>read() * THOUSAND;
}

export function spend(work: i32): void {
  left -= work;
}

export function hasWorkLeft(): bool {
  return left > 0;
}
