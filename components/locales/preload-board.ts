// The script with the board alone carries only the board's French.
import { boardMessages } from './fr/board.js';
import { provideLanguage } from './registry.js';

provideLanguage('fr', boardMessages);
