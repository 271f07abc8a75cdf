import type { Messages } from './en.js';
import { boardMessages } from './fr/board.js';
import { embedMessages } from './fr/embed.js';
import { lessonMessages } from './fr/lesson.js';
import { puzzleMessages } from './fr/puzzle.js';
import { puzzleEditorMessages } from './fr/puzzle-editor.js';
import { puzzleHintMessages } from './fr/puzzle-hint.js';
import { puzzleNotesMessages } from './fr/puzzle-notes.js';
import { puzzlePaperMessages } from './fr/puzzle-paper.js';
import { realTableMessages } from './fr/real-table.js';

export const fr: Messages = {
  ...boardMessages,
  ...embedMessages,
  ...lessonMessages,
  ...puzzleMessages,
  ...puzzleEditorMessages,
  ...puzzleHintMessages,
  ...puzzleNotesMessages,
  ...puzzlePaperMessages,
  ...realTableMessages,
};
