import { click, mount, named, rendered, until } from '../board/support.js';

export * from '../board/support.js';

export const mountHelper = (attributes = '') => mount(`<hexacodo-helper ${attributes}></hexacodo-helper>`);

/** A helper that resumes a round. By default the person can lay their 1 and their points joker, but not their 2. */
export function mountRound(view = {}, attributes = '') {
  const round = { seat: 0, turn: 0, board: '1r0@0,0', hand: '12P', handSizes: [3, 4], ...view };
  localStorage.setItem('hexacodo:helper:club', JSON.stringify({ ...round, version: 1 }));
  return mountHelper(`storage-key="club" ${attributes}`);
}

export async function clickNamed(element, ...names) {
  for (const name of names) await click(await until(() => named(element, name), name));
  await rendered(element);
}
