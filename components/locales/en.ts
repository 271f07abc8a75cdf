// The messages, in a file for each feature. The keys are public: pages translate them with `addLanguage`.
import { boardMessages } from './en/board.js';
import { embedMessages } from './en/embed.js';
import { lessonMessages } from './en/lesson.js';
import { puzzleMessages } from './en/puzzle.js';
import { puzzleEditorMessages } from './en/puzzle-editor.js';
import { puzzleHintMessages } from './en/puzzle-hint.js';
import { puzzleNotesMessages } from './en/puzzle-notes.js';
import { puzzlePaperMessages } from './en/puzzle-paper.js';
import { realTableMessages } from './en/real-table.js';

export const en = {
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

export type Messages = typeof en;
