import { formatPuzzle } from 'hexacodo';
import { makeWorksheet, type Plan } from '../teachers/plan.js';
import type { KeptPuzzle } from './classroom.js';

/** A small box has few easy puzzles, so the search for new ones must end. */
const ATTEMPTS = 5;

/** Puzzles that are not among the `others`. There may be fewer than the plan asks for, or none. */
export async function generateNew(
  plan: Plan,
  others: KeptPuzzle[],
  signal: AbortSignal,
): Promise<KeptPuzzle[]> {
  const seen = new Set(others.map(({ link }) => link));
  const made: KeptPuzzle[] = [];
  for (let attempt = 0; attempt < ATTEMPTS && made.length < plan.count; attempt++) {
    const { exercises } = await makeWorksheet({ ...plan, count: plan.count - made.length }, signal);
    if (!exercises.length) break;
    for (const { puzzle, level } of exercises) {
      const link = formatPuzzle(puzzle);
      if (!seen.has(link)) made.push({ link, level });
      seen.add(link);
    }
  }
  return made.slice(0, plan.count);
}
