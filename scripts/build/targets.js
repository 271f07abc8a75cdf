// The oldest supported browsers. The list itself is `browserslist` in package.json.
import browserslist from 'browserslist';
import { browserslistToTargets } from 'lightningcss';

const listed = browserslist();

/** For Lightning CSS. */
export const STYLE_TARGETS = browserslistToTargets(listed);

/** The oldest version of each browser, such as `{ ios_saf: [15, 4] }`. */
export const OLDEST = Object.fromEntries(
  Object.entries(STYLE_TARGETS).map(([name, version]) => [name, [version >> 16, (version >> 8) & 0xff]]),
);

/** For Vite. */
export const TARGET = Object.entries(OLDEST).map(
  ([name, version]) => name.replace('_saf', '') + version.join('.'),
);

/**
 * For the ES entries, which also run in Node. Vite turns every `#private` member into a slow WeakMap for Safari 15,
 * because of one bug that `guardFields` works round. Safari 16.0 has no other syntax that 15.4 lacks.
 */
export const MODULE_TARGET = TARGET.map((name) => name.replace(/^(safari|ios)15\..*/, '$116'));
