import { define } from '../shared/define.js';
import { HexacodoBoard } from './board.js';

define('hexacodo-board', HexacodoBoard);

export { HexacodoBoard };
