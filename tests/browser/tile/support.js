import { afterTest, click, part, parts, press, query, queryAll, textOf } from '../support/index.js';

/** Each pip, digit or emblem that some tiles show, as its outline without its place. */
export function marksOn(root, selector) {
  return queryAll(root, `.art :is(${selector})`).flatMap((path) =>
    path
      .getAttribute('d')
      .split(/M[^m]+/)
      .slice(1),
  );
}

export const labelsOn = (root) => parts(root, 'label').map(textOf);

/** Settings hold for the whole page, so each test puts its own back. */
export async function switchOn(board, setting) {
  await click(part(board, 'settings-button'));
  await click(query(board, `[name="${setting}"]`));
  query(board, `[name="${setting}"]`).focus();
  await press('Escape');
  afterTest(forgetSettings);
}

export function forgetSettings() {
  localStorage.removeItem('hexacodo:settings');
  dispatchEvent(new StorageEvent('storage'));
}
