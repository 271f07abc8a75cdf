import type { ErrorCode } from '../../src/errors.js';
import { catalogue } from './language.js';

type Problems = Partial<Record<ErrorCode, string>>;

export const commonWords = catalogue(
  'common',
  {
    close: 'Close',
    undo: 'Undo',
    settings: 'Settings',
    shapes: 'A shape for each colour',
    digits: 'Digits instead of pips',
    sounds: 'Sounds',
    copied: 'Link copied.',
    otherTab: 'This was changed in another tab, and is now up to date here.',
    startAfresh: 'Start afresh',
    problem: 'This cannot be shown as it is written.',
    problems: {
      'no-wasm':
        'HEXACODO needs WebAssembly. Use a recent browser, and allow ‘wasm-unsafe-eval’ in the page’s content security policy.',
      'bad-option': 'An option is not valid.',
      'bad-save': 'The save cannot be read. It has been kept.',
      'unknown-version': 'This comes from a newer version of HEXACODO. Nothing has been erased.',
      'bot-failed': 'A bot failed, so its move was made for it.',
    } as Problems,
  },
  {
    close: 'Fermer',
    undo: 'Annuler le coup',
    settings: 'Réglages',
    shapes: 'Une forme par couleur',
    digits: 'Des chiffres à la place des points',
    sounds: 'Sons',
    copied: 'Lien copié.',
    otherTab: 'Un autre onglet a fait des changements\u00a0: tout est à jour ici.',
    startAfresh: 'Repartir de zéro',
    problem: 'Impossible d’afficher ceci tel quel.',
    problems: {
      'no-wasm':
        'HEXACODO a besoin de WebAssembly. Utilisez un navigateur récent et autorisez ‘wasm-unsafe-eval’ dans la politique de sécurité de la page.',
      'bad-option': 'Une option n’est pas valide.',
      'bad-save': 'La sauvegarde est illisible. Elle a été conservée.',
      'unknown-version': 'Ceci vient d’une version plus récente de HEXACODO. Rien n’a été effacé.',
      'bot-failed': 'Un robot s’est trompé\u00a0: son coup a été joué pour lui.',
    },
  },
);
