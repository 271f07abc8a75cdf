import { click, mount, named, rendered, stack, target, until } from '../board/support.js';

export * from '../board/support.js';

export const mountHelper = (attributes = '') => mount(`<hexacodo-helper ${attributes}></hexacodo-helper>`);

/** A helper that resumes a round. By default the person can lay their 1 and their points joker, but not their 2. */
export function mountRound(view = {}, attributes = '') {
  const round = { seat: 0, turn: 0, board: '1r0@0,0', hand: '12P', handSizes: [3, 4], ...view };
  localStorage.setItem('hexacodo:helper:club', JSON.stringify({ ...round, version: 1 }));
  return mountHelper(`storage-key="club" ${attributes}`);
}

/** Chooses a tile, then a cell. `press` is `click` or `tap`. */
export async function lay(helper, series, cell, press = click) {
  await press(stack(helper, series));
  await press(await until(() => target(helper, cell)));
  await rendered(helper);
}

export async function clickNamed(element, ...names) {
  for (const name of names) await click(await until(() => named(element, name), name));
  await rendered(element);
}
