import { clickNamed, mount, part, queryAll, textOf } from '../helper/support.js';

export * from '../helper/support.js';

export const KEY = 'hexacodo:scores:club';
export const NONE = [0, 0, 0];

export const mountScores = (attributes = '') => mount(`<hexacodo-scores ${attributes}></hexacodo-scores>`);

/** A sheet that resumes a match of Zoé and Papa. */
export function mountSheet({ names = ['Zoé', 'Papa'], rounds = [], ended = false } = {}, attributes = '') {
  const draft = names.map(() => NONE);
  localStorage.setItem(KEY, JSON.stringify({ version: 1, names, rounds, draft, ended }));
  return mountScores(`storage-key="club" ${attributes}`);
}

/** Taps the picture of each leftover tile, given as `1`, `P` or `C`. */
export function count(scores, name, hand) {
  const kinds = { 1: 'standard tile', P: 'points joker', C: 'colours joker' };
  return clickNamed(scores, ...[...hand].map((letter) => `${name}, ${kinds[letter]}: one more`));
}

/** The table below its heading, a line of text for each row. */
export function linesOf(scores) {
  const rows = part(scores, 'rounds') ? queryAll(part(scores, 'rounds'), 'tr').slice(1) : [];
  return rows.map((row) => [...row.children].map(textOf).join(' '));
}
