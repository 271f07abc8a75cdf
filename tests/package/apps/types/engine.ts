// A program for Node, whose project has neither the DOM's types nor Lit's.
import { Game, hint, type Move } from 'hexacodo';
import { arena } from 'hexacodo/arena';
import { joinRoom } from 'hexacodo/online';

export const move: Move = hint(new Game({ players: 2 }).view(0)).move;
export const margins: Promise<number[]> = arena({ bots: ['easy', 'easy'], rounds: 2 }).then(
  ({ margins }) => margins,
);
// @ts-expect-error It needs a server and a code.
joinRoom();
