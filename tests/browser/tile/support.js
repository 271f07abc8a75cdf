import { queryAll } from '../support/index.js';

/** The shapes of a tile that are drawn. WebKit gives a box even to those in a hidden group. */
export function shown(root, selector) {
  const isDisplayed = (element) => getComputedStyle(element).display !== 'none';
  return queryAll(root, selector).filter(
    (shape) => shape.getAttribute('d') && isDisplayed(shape) && isDisplayed(shape.parentElement),
  );
}
