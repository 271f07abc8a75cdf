// Whether a puzzle that was drawn or pasted has one solution. A generated one always has.
import { solvePuzzleAsync } from 'hexacodo';
import type { KeptPuzzle } from './classroom.js';
import { puzzleOf } from './links.js';

export type Flaw = 'none' | 'several' | 'unknown';

const flaws = new Map<string, Flaw | undefined>();

async function search(link: string): Promise<Flaw | undefined> {
  const { solutions, complete } = await solvePuzzleAsync(puzzleOf(link), { limit: 2 });
  if (solutions.length > 1) return 'several';
  if (!complete) return 'unknown';
  return solutions.length ? undefined : 'none';
}

/** The first call starts the search, which calls back if it finds a flaw. */
export function flawOf({ link, level }: KeptPuzzle, onFound: () => void): Flaw | undefined {
  if (level || flaws.has(link)) return flaws.get(link);
  flaws.set(link, undefined);
  void search(link)
    .catch((): Flaw => 'unknown')
    .then((flaw) => {
      flaws.set(link, flaw);
      if (flaw) onFound();
    });
  return undefined;
}
