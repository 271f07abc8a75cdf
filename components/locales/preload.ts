// An entry with other elements than the board carries all the messages from the start.
import { en } from './en.js';
import { fr } from './fr.js';
import { provideLanguage } from './registry.js';

provideLanguage('en', en);
provideLanguage('fr', fr);
