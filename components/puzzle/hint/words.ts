import type { FailureCode, PuzzleReasonCode } from '../../../src/puzzles/types.js';
import { catalogue, englishCount, frenchCount } from '../../shared/language.js';

/** The hint button is off on the opponent's turn, and once the puzzle is solved. */
export type SpokenReason = Exclude<PuzzleReasonCode, 'defence' | 'solved'>;

export const coachWords = catalogue(
  'puzzleHint',
  {
    lookAtCell: 'Look at this cell.',
    lookAtGroup: 'Look for a way on from this group.',
    lookAtTile: (tile: string) => `Where can the ${tile} go?`,
    lay: (tile: string) => `Lay the ${tile} here.`,
    takeBack: 'Take it back',
    reasons: {
      'only-tile': () => 'Only one of your tiles fits here.',
      'joker-between': () => 'These two series need a joker between them, and only one fits.',
      'only-place': () => 'It has only as many places as you have of it.',
      'only-way': () => 'One tile goes on from here. Any other leaves too few to join the rest.',
      'only-move': () => 'You have only one move.',
      'goes-out': () => 'Your last tile fits here.',
      blocks: () => 'A tile here leaves your opponent nothing to lay.',
      'opens-place': () => 'A tile here opens a place for one of yours that has none.',
      trial: (count) => `${count + 1} moves look possible, and all but one fail.`,
      search: () => 'A solution goes through here.',
      conflict: () => 'An edge does not match: take back what is marked.',
      mistake: () => 'This leads to no solution: take back what is marked.',
      'no-solution': () => 'This puzzle has no solution.',
      'too-hard': () => 'This puzzle is too large to search to the end.',
    } as Record<SpokenReason, (tries: number) => string>,
    trying: (tile: string, steps: number) =>
      `With this ${tile},${steps ? ` within ${englishCount(steps, 'move')},` : ''}`,
    failures: {
      'dead-cell': () => 'nothing fits the marked cell.',
      'no-place': (tile) => `a ${tile} has no place left.`,
      'too-few-jokers': () => 'the marked gaps need more jokers than are left.',
      'falls-short': () => 'no way is left to join the rest.',
      refuted: () => 'your opponent can stop you.',
    } as Record<FailureCode, (tile: string) => string>,
  },
  {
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
    trying: (tile, steps) => `Avec ce ${tile},${steps ? ` d’ici ${frenchCount(steps, 'coup')},` : ''}`,
    failures: {
      'dead-cell': () => 'rien ne va sur la case marquée.',
      'no-place': (tile) => `un ${tile} n’a plus de place.`,
      'too-few-jokers': () => 'il manque un joker pour les passages marqués.',
      'falls-short': () => 'on ne peut plus tout relier.',
      refuted: () => 'l’adversaire peut vous arrêter.',
    },
  },
);
