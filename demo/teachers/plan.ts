// Which puzzles go on a worksheet.
import { generatePuzzleAsync, type Puzzle, type PuzzleKind, type PuzzleLevel } from 'hexacodo';

export interface Plan {
  kinds: PuzzleKind[];
  levels: PuzzleLevel[];
  count: number;
}

export interface Exercise {
  /** Counted from 1. */
  number: number;
  level: PuzzleLevel;
  puzzle: Puzzle;
}

/** The levels rise down the sheet, each with an equal share, and the kinds take turns. */
export function makeExercises({ kinds, levels, count }: Plan, signal: AbortSignal): Promise<Exercise[]> {
  const make = async (_: unknown, index: number): Promise<Exercise> => {
    const kind = kinds[index % kinds.length]!;
    const level = levels[Math.floor((index * levels.length) / count)]!;
    return { number: index + 1, level, puzzle: await generatePuzzleAsync({ kind, level, signal }) };
  };
  return Promise.all(Array.from({ length: count }, make));
}
