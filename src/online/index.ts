// `hexacodo/online`: play between devices, for browsers and Node.
export { createRoom, joinRoom } from './join.js';
export type * from './types.js';
/** @internal */
export type * as Wire from './protocol.js';
