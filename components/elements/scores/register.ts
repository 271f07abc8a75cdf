import { define } from '../shared/define.js';
import { HexacodoScores } from './scores.js';

define('hexacodo-scores', HexacodoScores);

export { HexacodoScores };
