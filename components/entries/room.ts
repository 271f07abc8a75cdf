// `hexacodo/room`: the room, and the board that it shows.
export * from './board.js';
export * from '../elements/room/register.js';
