import type { embedMessages as english } from '../en/embed.js';

export const embedMessages: typeof english = {
  embed: {
    noScript: 'HEXACODO n’a pas pu démarrer\u00a0: hexacodo.js doit se trouver à côté de embed.html.',
    noElement: (name, known) => `L’élément ${name} n’existe pas. Choisissez parmi\u00a0: ${known}.`,
    badColour: (name, value) => `L’option ${name} doit être une couleur comme 1d5536, et non ${value}.`,
    noOption: (name, known) => `L’option ${name} a été ignorée. Les options sont\u00a0: ${known}.`,
  },
};
