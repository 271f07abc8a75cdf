// What one search may spend. It pauses after each slice, and ends when a budget runs out.

import { addNodes } from './counts';

export const enum Status {
  /** Call it again to go on. */
  Paused,
  /** Nothing is left unsearched. */
  Complete,
  /** It ran out of nodes, or has found as many solutions as were wanted. */
  Stopped,
}

export let nodes = 0;
export let solutionCount = 0;
let nodeLimit = 0;
let solutionLimit = 0;
let sliceEnd = 0;

export function setBudget(mostNodes: i32, mostSolutions: i32): void {
  addNodes(nodes);
  nodes = solutionCount = sliceEnd = 0;
  nodeLimit = mostNodes;
  solutionLimit = mostSolutions;
}

export function startSlice(size: i32): void {
  sliceEnd = min(nodes + size, nodeLimit);
}

export function countNode(): void {
  nodes++;
}

export function countSolution(): void {
  solutionCount++;
}

export function mayGoOn(): bool {
  return nodes < sliceEnd && solutionCount < solutionLimit;
}

/** Why a search that has work left may not go on. */
export function interruption(): Status {
  return nodes < nodeLimit && solutionCount < solutionLimit ? Status.Paused : Status.Stopped;
}

export function shareLeft(): f64 {
  return 1 - <f64>nodes / <f64>nodeLimit;
}
