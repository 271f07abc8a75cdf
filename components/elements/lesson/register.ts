import { define } from '../shared/define.js';
import { HexacodoLesson } from './lesson.js';

define('hexacodo-lesson', HexacodoLesson);

export { HexacodoLesson };
