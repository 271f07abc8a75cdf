import { define } from '../shared/define.js';
import { HexacodoPuzzleEditor } from './editor.js';

define('hexacodo-puzzle-editor', HexacodoPuzzleEditor);

export { HexacodoPuzzleEditor };
