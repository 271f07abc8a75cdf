import type { puzzlePaperMessages as english } from '../en/puzzle-paper.js';

export const puzzlePaperMessages: typeof english = {};
