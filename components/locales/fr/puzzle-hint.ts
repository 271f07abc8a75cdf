import type { puzzleHintMessages as english } from '../en/puzzle-hint.js';
import { plural } from '../grammar.js';
import { coups, pions, places } from './counts.js';

const passages = /* @__PURE__ */ plural('fr', { one: '#\u00a0passage', other: '#\u00a0passages' });
const jokers = /* @__PURE__ */ plural('fr', { one: '#\u00a0joker', other: '#\u00a0jokers' });

export const puzzleHintMessages: typeof english = {
  puzzleHint: {
    lookAtCell: 'Regardez cette case.',
    lookAtGroup: 'Cherchez par où repartir de ce groupe.',
    lookAtTile: (tile) => `Où peut aller le ${tile}\u00a0?`,
    lay: (tile) => `Posez le ${tile} ici.`,
    takeBack: 'Reprendre',
    turned: 'Vos pions sont tournés comme dans la solution.',
    reasons: {
      'only-tile': () => 'Un seul de vos pions va ici.',
      'joker-between': () => 'Il faut un joker entre ces deux séries, et un seul convient.',
      'only-place': () => 'Seulement ici\u00a0: il n’a aucune place de trop.',
      'only-way': () => 'Un seul pion permet de repartir d’ici. Avec un autre, il en manquerait.',
      'only-move': () => 'Vous n’avez qu’un coup possible.',
      'goes-out': () => 'Votre dernier pion va ici.',
      blocks: () => 'Un pion ici ne laisse rien à poser à l’adversaire.',
      'opens-place': () => 'Un pion ici ouvre une place à un des vôtres qui n’en a pas.',
      'last-place': () => 'Une de vos séries ne va qu’ici, et l’adversaire pourrait fermer cette case.',
      'enough-places': () =>
        'Après un pion ici, l’adversaire ne peut pas fermer toutes les places du dernier.',
      'every-reply': () => 'Après ce pion, vous avez réponse à tout. Voici la meilleure défense.',
      'all-needed': () => 'Il faut plusieurs pions contre ce groupe. Tous les autres échouent.',
      trial: (count) => `${count + 1}\u00a0coups semblent possibles, et tous échouent sauf un.`,
      search: () => 'Une solution passe par ici.',
      conflict: () => 'Un côté ne correspond pas\u00a0: reprenez ce qui est marqué.',
      mistake: () => 'Cela ne mène à aucune solution\u00a0: reprenez ce qui est marqué.',
      'no-solution': () => 'Cette énigme n’a pas de solution.',
      'too-hard': () => 'Cette énigme est trop grande pour être explorée en entier.',
    },
    trying: (tile, steps) => `Si vous posez ce ${tile},${steps ? ` d’ici ${coups(steps)},` : ''}`,
    failures: {
      'dead-cell': () => 'rien ne va sur la case marquée.',
      'no-place': (tile) => `un ${tile} n’a plus de place.`,
      'too-few-jokers': () => 'il manque un joker pour les passages marqués.',
      'falls-short': () => 'on ne peut plus tout relier.',
      refuted: () => 'l’adversaire peut vous arrêter.',
    },
    tryingAll: (count) => `Avec chacun de ces ${count}\u00a0coups,`,
    causes: {
      cutOff: 'le groupe entouré finit isolé.',
      closedByYou: (tile) => `vous fermez la dernière place de votre ${tile}.`,
      closedByOpponent: (tile) => `l’adversaire peut fermer la dernière place de votre ${tile}.`,
      stranded: (tile) => `votre ${tile} se retrouve sans place.`,
      opponentOut: 'l’adversaire peut finir avant vous.',
    },
    endings: {
      deadCell: 'Rien ne va sur la croix.',
      places: (held, left) => `${pions(held)}, ${places(left)}.`,
      jokers: (needed, held) => `${passages(needed)}, ${jokers(held)}.`,
      cutOff: 'Rien ne va sur les cases barrées.',
      tooFar: (needed, held) => `Au moins ${needed} à poser, ${held} en main.`,
      stranded: (name) => `Votre ${name} est sans place.`,
      opponentOut: 'Sa main est vide.',
      youOut: 'Votre main est vide\u00a0: vous gagnez.',
    },
    captions: {
      try: 'Vous essayez ceci.',
      example: 'En voici un.',
      onlyTile: 'Seul ce pion convient.',
      onlyPlace: 'Sa série n’a aucune place de trop.',
      guess: 'Disons celui-ci\u00a0: les autres échouent aussi.',
      lays: (isReply) => (isReply ? 'L’adversaire pose.' : 'Vous posez.'),
      passes: (isReply) => (isReply ? 'L’adversaire doit passer.' : 'Vous devez passer.'),
    },
    line: {
      name: 'La suite des coups',
      previous: 'Coup précédent',
      next: 'Coup suivant',
      move: (number, count) => `Coup ${number} sur ${count}.`,
      candidates: (list) => `Les coups\u00a0: ${list}.`,
      cells: (list) => `Cases marquées\u00a0: ${list}.`,
      group: (list) => `Le groupe\u00a0: ${list}.`,
      gap: (number, list) => `Passage ${number}\u00a0: ${list}.`,
    },
    whyNot: {
      ask: 'Pourquoi pas ce coup\u00a0?',
      choose: 'Quel coup\u00a0? Choisissez un pion, puis une case. Rien ne sera posé.',
      right: 'Rien à redire\u00a0: ce coup mène à une solution.',
      anyRotation: 'Le tourner n’y change rien.',
      earlier: 'Aucun coup ne convient plus\u00a0: l’erreur vient d’avant.',
    },
  },
};
