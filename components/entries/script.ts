// `dist/hexacodo.js`: every element, and the engine as the global `Hexacodo`.
import * as engine from '../../src/index.js';
import './elements.js';
import { shareEngine } from './global.js';

shareEngine(engine);
