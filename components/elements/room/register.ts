import { define } from '../shared/define.js';
import { HexacodoRoom } from './room.js';

define('hexacodo-room', HexacodoRoom);

export { HexacodoRoom };
