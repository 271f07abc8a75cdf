import { isSecondTap } from '../shared/taps.js';

/** Here one tap lays a tile and the next lifts it, so the table must not hear the second half of a double tap. */
export const singleTaps = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    if (isSecondTap(event) && (event.target as Element).closest('.felt')) event.stopPropagation();
  },
};
