import type { puzzlePaperMessages as english } from '../en/puzzle-paper.js';

export const puzzlePaperMessages: typeof english = {
  puzzlePaper: {
    laid: 'Les pions marqués sont ceux à poser.',
    firstMove: 'Le pion marqué est le premier coup.',
    firstMoveIsPass: 'Le premier coup est de passer.',
  },
};
