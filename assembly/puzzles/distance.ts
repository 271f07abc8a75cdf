import { Cell, qOf, rOf } from '../rules/grid';

/** The number of steps between two cells. */
export function distance(from: Cell, to: Cell): i32 {
  const alongQ = qOf(to) - qOf(from);
  const alongR = rOf(to) - rOf(from);
  return max(max(abs(alongQ), abs(alongR)), abs(alongQ + alongR));
}
