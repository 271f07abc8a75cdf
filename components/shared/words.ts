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
    detail: 'Details in English',
    problem: 'This cannot be shown as it is written.',
    problems: {
      'no-wasm': 'HEXACODO needs WebAssembly.',
      'bad-option': 'An option is not valid.',
      'bad-notation': 'A move is not written correctly.',
      'bad-setup': 'This position is impossible.',
      'bad-record': 'The link to this round is cut or altered.',
      'bad-puzzle': 'This puzzle is not valid.',
      'too-large': 'This text is too long.',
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
    detail: 'Détails en anglais',
    problem: 'Impossible d’afficher ceci tel quel.',
    problems: {
      'no-wasm':
        'HEXACODO a besoin de WebAssembly. Utilisez un navigateur récent et autorisez ‘wasm-unsafe-eval’ dans la politique de sécurité de la page.',
      'bad-option': 'Une option n’est pas valide.',
      'bad-notation': 'Un coup n’est pas écrit correctement.',
      'bad-setup': 'Cette position est impossible.',
      'bad-record': 'Le lien de cette manche est coupé ou abîmé.',
      'bad-puzzle': 'Cette énigme n’est pas valide.',
      'too-large': 'Ce texte est trop long.',
      'bad-save': 'La sauvegarde est illisible. Elle a été conservée.',
      'unknown-version': 'Ceci vient d’une version plus récente de HEXACODO. Rien n’a été effacé.',
      'bot-failed': 'Un robot s’est trompé\u00a0: son coup a été joué pour lui.',
    },
  },
);
