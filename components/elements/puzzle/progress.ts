// What a page may know of the progress that the puzzles keep in this browser.
import type { PuzzleResult, PuzzleSet } from '../../../src/puzzles/set-types.js';
import { tidiedName } from '../../../src/notation/text.js';
import { FIRST_TILES } from '../../../src/tiles.js';
import { readGivenSet } from '../../models/puzzle/given.js';
import { mergeProgressFile, writeProgressFile } from '../../models/puzzle/progress-file.js';
import { SetProgress } from '../../models/puzzle/set-progress.js';
import { browserStorage, storedKeys } from '../shared/storage.js';

/** How far someone is in a set that is played under that `storage-key`. `pupil` is one of the set's names. */
export function savedPuzzleResult(
  set: PuzzleSet | string,
  storageKey: string,
  pupil: string = '',
): PuzzleResult {
  const progress = new SetProgress(browserStorage);
  progress.openSet(readGivenSet(set, FIRST_TILES), tidiedName(storageKey));
  return progress.resultOf(pupil);
}

/** All the puzzle progress of this site, as the text of a JSON file. */
export function exportPuzzleProgress(): string {
  return writeProgressFile(browserStorage, storedKeys());
}

/** Adds the progress in such a file to that of this browser. If it throws, nothing has changed. */
export function importPuzzleProgress(text: string): void {
  mergeProgressFile(browserStorage, text);
  // A browser tells only its other tabs.
  dispatchEvent(new StorageEvent('storage'));
}
