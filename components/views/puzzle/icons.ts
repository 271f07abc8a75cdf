import type { PuzzleKind } from '../../../src/puzzles/types.js';
import { FLAG } from '../base/icons.js';

/** A picture for each kind, for a child who cannot read its name. */
export const KIND_ICONS: Record<PuzzleKind, string> = {
  fill: 'M12 2l9 5v10l-9 5-9-5V7zM12 8l3.5 2v4L12 16l-3.5-2v-4z',
  bridge: 'M2 8h20M3 8v11h3c0-9 12-9 12 0h3V8M7 8V5m5 3V5m5 3V5',
  win: FLAG,
};

export const FLAME = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3 2-5l2 2c1-3 2-5 2-9z';
export const CALENDAR = 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4';
export const PEOPLE = 'M6 8a3 3 0 1 0 0-.1M3 20c0-8 12-8 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 2.5 3 5';
export const MESSAGE = 'M3 4h18v13H11l-5 4v-4H3zM8 10.5l3 3 5-6';
