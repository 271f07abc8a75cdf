import { controlStyles } from './base/controls.styles.js';
import { fingerStyles } from './base/finger.styles.js';
import { layoutStyles } from './base/layout.styles.js';
import { themeStyles } from './base/theme.styles.js';
import { handStyles } from './hand/hand.styles.js';
import { hintStyles } from './hint/hint.styles.js';
import { tableStyles } from './table/table.styles.js';
import { artStyles } from './tile/art.styles.js';

/** What every element needs. */
export const baseStyles = [themeStyles, controlStyles, artStyles];

/** All that an element with a table and a hand needs. */
export const playStyles = [baseStyles, layoutStyles, tableStyles, handStyles, hintStyles, fingerStyles];
