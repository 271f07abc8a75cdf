// The classic script: every element, and the engine as the global `Hexacodo`.
import * as engine from '../src/index.js';
import { addLanguage } from './elements.js';

// A page that loads the script twice keeps its first engine.
(globalThis as { Hexacodo?: object }).Hexacodo ??= { ...engine, addLanguage };
