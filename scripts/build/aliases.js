import { resolve } from 'node:path';
import { ENTRIES } from './entries.js';

/** Lets Vite find each entry's source by the name that outside code imports. */
export const ALIASES = ENTRIES.map(({ name, source }) => ({
  find: new RegExp(`^${name}$`),
  replacement: resolve(source),
}));
