import { handStyles } from '../laying/hand.styles.js';
import { hintStyles } from '../hint/hint.styles.js';
import { tableStyles } from '../table/table.styles.js';
import { HexacodoElement } from './element.js';
import { layoutStyles } from './layout.styles.js';

/** All that an element with a table and a hand needs. */
export const playStyles = [HexacodoElement.styles, layoutStyles, tableStyles, handStyles, hintStyles];
