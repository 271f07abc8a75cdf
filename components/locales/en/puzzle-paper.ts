/** A puzzle in print. */
export const puzzlePaperMessages = {
  puzzlePaper: {
    laid: 'The marked tiles are those to lay.',
    firstMove: 'The marked tile is the first move.',
    firstMoveIsPass: 'The first move is to pass.',
  },
};
