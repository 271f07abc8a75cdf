import { formatTiles } from 'hexacodo';
import { mount } from '../helper/support.js';

export * from '../helper/support.js';

export const mountWith = (name, tiles, attributes = '') =>
  mount(`<hexacodo-${name} tiles="${formatTiles(tiles)}" ${attributes}></hexacodo-${name}>`);
