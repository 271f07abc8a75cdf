// The limits of `formatPuzzleSet`, which the page states before they are reached.
export const MAX_SET_PUZZLES = 100;
export const MAX_PUPILS = 100;
export const MAX_TITLE = 120;
export const MAX_NAME = 60;
