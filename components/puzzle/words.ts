import type { PuzzleKind, PuzzleSolutions } from '../../src/puzzles/types.js';
import { catalogue, englishCount, frenchCount } from '../shared/language.js';
import { coachWords } from './hint/words.js';

export const puzzleWords = catalogue(
  'puzzle',
  {
    kinds: { fill: 'Fill', bridge: 'Bridge', win: 'Win' },
    goals: {
      fill: () => 'Fill every cell, so that all edges match.',
      bridge: () => 'Join all the groups, and use every tile.',
      win: (turns) => `Go out first, within ${englishCount(turns, 'move')}.`,
    } as Record<PuzzleKind, (turns: number) => string>,
    stuck: {
      fill: 'An edge does not match. Tap a tile to take it back.',
      bridge: 'This way does not join them all. Take a tile back.',
      win: 'Your opponent has stopped you. Undo, and try another move.',
    },
    kind: 'Kind',
    level: 'Level',
    today: 'Today',
    choose: 'Another puzzle',
    start: 'Start',
    next: 'Next puzzle',
    restart: 'Start again',
    share: 'Link to this puzzle',
    making: 'Making a puzzle…',
    solved: 'Solved. Well done!',
    unique: 'This puzzle has exactly one solution.',
    several: 'This puzzle has several solutions.',
    you: 'You',
    opponent: 'Opponent',
    thinking: 'Your opponent is thinking…',
    pass: 'Pass',
    laid: (isReply: boolean, move: string) => `${isReply ? 'Your opponent lays' : 'You lay'} a ${move}.`,
    passed: (isReply: boolean): string => (isReply ? 'Your opponent passes.' : 'You pass.'),
    inHand: (count: number) => `${englishCount(count, 'tile')} in hand.`,
    streak: (days: number) => `${englishCount(days, 'day')} in a row`,
  },
  {
    kinds: { fill: 'Remplir', bridge: 'Relier', win: 'Gagner' },
    goals: {
      fill: () => 'Remplissez les cases en accordant tous les côtés.',
      bridge: () => 'Reliez tous les groupes en posant tous vos pions.',
      win: (turns) => `Finissez avant l’adversaire, en ${frenchCount(turns, 'coup')}.`,
    },
    stuck: {
      fill: 'Un côté ne correspond pas. Touchez un pion pour le reprendre.',
      bridge: 'Ce chemin ne relie pas tout. Reprenez un pion.',
      win: 'L’adversaire vous a barré la route. Annulez, et essayez autre chose.',
    },
    kind: 'Genre',
    level: 'Niveau',
    today: 'Du jour',
    choose: 'Une autre énigme',
    start: 'Commencer',
    next: 'Énigme suivante',
    restart: 'Recommencer',
    share: 'Lien vers cette énigme',
    making: 'Création d’une énigme…',
    solved: 'C’est résolu, bravo\u00a0!',
    unique: 'Cette énigme a une seule solution.',
    several: 'Cette énigme a plusieurs solutions.',
    you: 'Vous',
    opponent: 'Adversaire',
    thinking: 'L’adversaire réfléchit…',
    pass: 'Passer',
    laid: (isReply, move) => `${isReply ? 'L’adversaire pose' : 'Vous posez'} un ${move}.`,
    passed: (isReply) => (isReply ? 'L’adversaire passe.' : 'Vous passez.'),
    inHand: (count) => `${frenchCount(count, 'pion')} en main.`,
    streak: (days) => `${frenchCount(days, 'jour')} de suite`,
  },
);

/** What a search for two solutions shows, unless it shows that there is exactly one. */
export function describeFlaw(language: string, answer?: PuzzleSolutions): string {
  if (!answer) return '';
  const { reasons } = coachWords(language);
  if (answer.solutions.length > 1) return puzzleWords(language).several;
  if (!answer.complete) return reasons['too-hard'](0);
  return answer.solutions.length ? '' : reasons['no-solution'](0);
}
