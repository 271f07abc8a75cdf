import { catalogue } from './language.js';

/** What the helper and the score sheet both say. */
export const journalWords = catalogue(
  'journal',
  {
    undo: 'Undo',
    more: (name: string) => `${name}: one more`,
    fewer: (name: string) => `${name}: one fewer`,
  },
  {
    undo: 'Annuler',
    more: (name) => `${name}\u00a0: un de plus`,
    fewer: (name) => `${name}\u00a0: un de moins`,
  },
);
