import type { puzzleNotesMessages as english } from '../en/puzzle-notes.js';

export const puzzleNotesMessages: typeof english = {};
