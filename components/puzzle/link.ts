import { parsePuzzle } from '../../src/puzzles/link.js';
import { type Problem, readPuzzle } from '../../src/puzzles/problem.js';

/** In the query, since many pages use the fragment for their own routes. */
const PARAMETER = 'hexacodo-puzzle';

let claimant: WeakRef<Element> | undefined;

/** With no base from the page, the link leads to this very page, where a puzzle element will open it. */
export function linkTo(puzzle: string, base?: string): string {
  if (base) return base + puzzle;
  const link = new URL(location.href);
  link.searchParams.set(PARAMETER, puzzle);
  return link.href;
}

/** The puzzle in the page's address, for the first element that asks and for no other. */
export function claimSharedPuzzle(element: Element): string | null {
  claimant ??= new WeakRef(element);
  return claimant.deref() === element ? new URLSearchParams(location.search).get(PARAMETER) : null;
}

/** A puzzle as a page gives it: the object, or the text of `formatPuzzle`. */
export function readGiven(given: unknown): Problem {
  return readPuzzle(typeof given === 'string' ? parsePuzzle(given) : given);
}
