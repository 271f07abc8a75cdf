import type { Idea } from './chapters.js';

const chapters: Record<Idea, [title: string, idea: string]> = {
  matching: ['Matching', 'Sides that touch have the same colour and the same pips.'],
  'colours-joker': ['The colours joker', 'It has no pips, so only its colours must match.'],
  'points-joker': ['The points joker', 'It has no colours, so only its pips must match.'],
  'joker-between': ['Between two series', 'Two series never touch, so a joker goes between them.'],
  bridge: ['First bridges', 'Lay all your tiles so that the groups become one.'],
  'only-place': ['The only place', 'Look for the tile that has only one cell to go to.'],
  'going-out': ['Going out', 'Keep a place for your last tile, and finish first.'],
  'dead-end': ['Dead ends', 'A tile is wrong if it leaves a cell or a tile with no match.'],
  blocking: ['Blocking', 'Lay your tile so that your opponent can lay nothing.'],
  'right-way': ['The right way', 'Several ways start well, but only one joins every group.'],
  counting: ['Counting jokers', 'Count the gaps that need a joker before you spend one.'],
  'looking-ahead': ['Looking ahead', 'Picture your opponent’s answer before you move.'],
  chain: ['Step by step', 'Try a tile, and follow what it forces until something fails.'],
  'long-bridge': ['Great bridges', 'Plan the whole way before you lay the first tile.'],
  'whole-plan': ['The whole plan', 'Only one move wins against every defence, to the very end.'],
};

const en = {
  heading: 'The path',
  start: 'Start',
  goOn: 'Continue',
  finished: 'You have finished the path. Well done!',
  map: 'All the chapters',
  puzzles: (first: number, last: number): string => `Puzzles ${first} to ${last}`,
  solved: (count: number, total: number): string => `${count} of ${total} solved`,
  stars: (count: number): string => `${count} ${count === 1 ? 'star' : 'stars'}`,
  star: 'Solved with no hint',
  tick: 'Solved with a hint',
  otherBox: 'The path is played with the site’s own tiles, not with those of your box.',
  noChapter: (count: number): string => `This address names no chapter: they run from 1 to ${count}.`,
  chapters,
};

const fr: typeof en = {
  heading: 'Le parcours',
  start: 'Commencer',
  goOn: 'Continuer',
  finished: 'Vous avez fini le parcours. Bravo\u00a0!',
  map: 'Tous les chapitres',
  puzzles: (first, last) => `Énigmes ${first} à ${last}`,
  solved: (count, total) => `${count} ${count > 1 ? 'résolues' : 'résolue'} sur ${total}`,
  stars: (count) => `${count}\u00a0${count > 1 ? 'étoiles' : 'étoile'}`,
  star: 'Résolue sans indice',
  tick: 'Résolue avec un indice',
  otherBox: 'Le parcours se joue avec les pions du site, et non avec ceux de votre boîte.',
  noChapter: (count) => `Cette adresse ne désigne aucun chapitre\u00a0: ils vont de 1 à ${count}.`,
  chapters: {
    matching: ['Tout pareil', 'Deux côtés qui se touchent ont la même couleur et les mêmes points.'],
    'colours-joker': ['Le joker couleurs', 'Il n’a pas de points\u00a0: seules ses couleurs comptent.'],
    'points-joker': ['Le joker points', 'Il n’a pas de couleurs\u00a0: seuls ses points comptent.'],
    'joker-between': [
      'Entre deux séries',
      'Deux séries ne se touchent jamais\u00a0: il faut un joker entre elles.',
    ],
    bridge: ['Premiers ponts', 'Posez tous vos pions pour que les groupes n’en fassent qu’un.'],
    'only-place': ['La seule place', 'Cherchez le pion qui n’a qu’une case où aller.'],
    'going-out': ['Finir en premier', 'Gardez une place pour votre dernier pion.'],
    'dead-end': ['Les impasses', 'Un pion est mal placé s’il laisse une case vide ou un pion sans place.'],
    blocking: ['Bloquer', 'Jouez pour que l’adversaire ne puisse rien poser.'],
    'right-way': ['Le bon chemin', 'Plusieurs chemins commencent bien, mais un seul relie tout.'],
    counting: ['Compter les jokers', 'Comptez les trous qui demandent un joker avant d’en poser un.'],
    'looking-ahead': ['Voir plus loin', 'Imaginez la réponse de l’adversaire avant de jouer.'],
    chain: ['Pas à pas', 'Essayez un pion, et suivez ce qu’il impose jusqu’à l’impasse.'],
    'long-bridge': ['Grands ponts', 'Prévoyez tout le chemin avant de poser le premier pion.'],
    'whole-plan': ['Le plan parfait', 'Un seul coup gagne contre toutes les défenses, jusqu’au bout.'],
  },
};

export type PathWords = typeof en;
export const pathWords = { en, fr };
