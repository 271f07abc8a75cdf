// The classic script: the elements for playing, and the engine as the global `Hexacodo`.
// Every host page downloads it, so the lesson and the editor are in teaching-script.ts.
import * as engine from '../src/index.js';
import { addLanguage } from './board/register.js';
import './helper/register.js';
import './puzzle/register.js';
import './scores/register.js';
import './tile/register.js';

// A page that loads the script twice keeps its first engine.
(globalThis as { Hexacodo?: object }).Hexacodo ??= { ...engine, addLanguage };
