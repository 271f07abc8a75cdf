import { define } from '../shared/define.js';
import { HexacodoPuzzle } from './puzzle.js';

define('hexacodo-puzzle', HexacodoPuzzle);

export { HexacodoPuzzle };
