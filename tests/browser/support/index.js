// Everything that a browser test needs. Input is real: it comes from the browser's driver, not from the page.
export { expect } from 'chai';
export { expectAccessible } from './accessibility.js';
export { afterTest } from './cleanup.js';
export * from './dom.js';
export { browserName, itWith, screenshot } from './driver.js';
export { openHost } from './host.js';
export * from './keyboard.js';
export * from './mouse.js';
export { pointOf } from './points.js';
export * from './screen.js';
export * from './touch.js';
export * from './waiting.js';
