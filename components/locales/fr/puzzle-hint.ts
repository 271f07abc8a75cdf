import type { puzzleHintMessages as english } from '../en/puzzle-hint.js';
import { coups } from './counts.js';

export const puzzleHintMessages: typeof english = {
  puzzleHint: {
    lookAtCell: 'Regardez cette case.',
    lookAtGroup: 'Cherchez par où repartir de ce groupe.',
    lookAtTile: (tile) => `Où peut aller le ${tile}\u00a0?`,
    lay: (tile) => `Posez le ${tile} ici.`,
    takeBack: 'Reprendre',
    reasons: {
      'only-tile': () => 'Un seul de vos pions va ici.',
      'joker-between': () => 'Il faut un joker entre ces deux séries, et un seul convient.',
      'only-place': () => 'Il a juste autant de places que vous en avez en main.',
      'only-way': () => 'Un seul pion permet de repartir d’ici. Avec un autre, il en manquerait.',
      'only-move': () => 'Vous n’avez qu’un coup possible.',
      'goes-out': () => 'Votre dernier pion va ici.',
      blocks: () => 'Un pion ici ne laisse rien à poser à l’adversaire.',
      'opens-place': () => 'Un pion ici ouvre une place à un des vôtres qui n’en a pas.',
      trial: (count) => `${count + 1}\u00a0coups semblent possibles, et tous échouent sauf un.`,
      search: () => 'Une solution passe par ici.',
      conflict: () => 'Un côté ne correspond pas\u00a0: reprenez ce qui est marqué.',
      mistake: () => 'Cela ne mène à aucune solution\u00a0: reprenez ce qui est marqué.',
      'no-solution': () => 'Cette énigme n’a pas de solution.',
      'too-hard': () => 'Cette énigme est trop grande pour être explorée en entier.',
    },
    trying: (tile, steps) => `Avec ce ${tile},${steps ? ` d’ici ${coups(steps)},` : ''}`,
    failures: {
      'dead-cell': () => 'rien ne va sur la case marquée.',
      'no-place': (tile) => `un ${tile} n’a plus de place.`,
      'too-few-jokers': () => 'il manque un joker pour les passages marqués.',
      'falls-short': () => 'on ne peut plus tout relier.',
      refuted: () => 'l’adversaire peut vous arrêter.',
    },
  },
};
