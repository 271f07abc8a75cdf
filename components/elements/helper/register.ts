import { define } from '../shared/define.js';
import { HexacodoHelper } from './helper.js';

define('hexacodo-helper', HexacodoHelper);

export { HexacodoHelper };
