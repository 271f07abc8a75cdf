/** Pencil marks, trying from a point, and the example of each kind. */
export const puzzleNotesMessages = {};
