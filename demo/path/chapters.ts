// The path's chapters and their numbers. scripts/path/ chose the puzzles, which must never change.
import { parsePuzzleSet } from 'hexacodo';
import sets from './sets.json';

export type Idea = keyof typeof sets;

export interface Chapter {
  idea: Idea;
  /** It counts from 1, as the numbers of the puzzles do. */
  number: number;
  /** The text of `formatPuzzleSet`. */
  set: string;
  firstPuzzle: number;
  lastPuzzle: number;
}

export const STORAGE_KEY = 'path';
export const MAP = '#path';

export const CHAPTERS: Chapter[] = [];
for (const [idea, set] of Object.entries(sets) as [Idea, string][]) {
  const before = CHAPTERS[CHAPTERS.length - 1]?.lastPuzzle ?? 0;
  const lastPuzzle = before + parsePuzzleSet(set).puzzles.length;
  CHAPTERS.push({ idea, number: CHAPTERS.length + 1, set, firstPuzzle: before + 1, lastPuzzle });
}

export function addressOf({ number }: Chapter): string {
  return `${MAP}=${number}`;
}
