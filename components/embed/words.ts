import { catalogue } from '../shared/language.js';

export const embedWords = catalogue(
  'embed',
  {
    noScript: 'HEXACODO could not start: hexacodo.js must lie beside embed.html.',
    noElement: (name: string, known: string) => `There is no element ${name}. Use one of: ${known}.`,
    noOption: (name: string, known: string) => `The option ${name} was ignored. The options are: ${known}.`,
  },
  {
    noScript: 'HEXACODO n’a pas pu démarrer\u00a0: hexacodo.js doit se trouver à côté de embed.html.',
    noElement: (name, known) => `L’élément ${name} n’existe pas. Choisissez parmi\u00a0: ${known}.`,
    noOption: (name, known) => `L’option ${name} a été ignorée. Les options sont\u00a0: ${known}.`,
  },
);
