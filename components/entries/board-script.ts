// `dist/hexacodo-board.js`: the board alone, and the engine without its puzzles.
import * as engine from '../../src/play.js';
import './preload.js';
import '../locales/preload-board.js';
import '../elements/board/register.js';
import { shareEngine } from './global.js';

shareEngine(engine);
