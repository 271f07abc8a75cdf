import { Cell, qOf, rOf } from '../rules/grid';

/** The number of steps that it takes to go so far along each axis. */
export function stepsFor(alongQ: i32, alongR: i32): i32 {
  return (abs(alongQ) + abs(alongR) + abs(alongQ + alongR)) >> 1;
}

/** The number of steps between two cells. */
export function distance(from: Cell, to: Cell): i32 {
  return stepsFor(qOf(to) - qOf(from), rOf(to) - rOf(from));
}
