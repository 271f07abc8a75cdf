// `dist/hexacodo-teaching.js`: the lesson and the editor, for the pages that load it.
import * as engine from '../../src/index.js';
import '../locales/preload.js';
import '../elements/lesson/register.js';
import '../elements/puzzle-editor/register.js';
import { shareEngine } from './global.js';

shareEngine(engine);
