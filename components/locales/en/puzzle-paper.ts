/** A puzzle in print. */
export const puzzlePaperMessages = {};
