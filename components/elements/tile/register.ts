import { define } from '../shared/define.js';
import { HexacodoTile } from './tile.js';

define('hexacodo-tile', HexacodoTile);

export { HexacodoTile };
