export type * from './types.js';
export { HexacodoError, type ErrorCode } from './errors.js';
export { defaultTiles } from './tiles.js';
