// Writes docs/reference.md from the doc comments of the elements.
import { writeFileSync } from 'node:fs';
import { manifestText } from '../build/manifest.js';
import { referencePage } from './page.js';

writeFileSync('docs/reference.md', referencePage(JSON.parse(manifestText())));
