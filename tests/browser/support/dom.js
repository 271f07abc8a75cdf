import { afterTest } from './cleanup.js';
import { frames, until } from './waiting.js';

/** Every element under `root` that matches, through shadow roots and same-origin frames, in order. */
export function queryAll(root, selector) {
  const inner = root.shadowRoot ?? root.contentDocument;
  return [...(inner?.children ?? []), ...root.children].flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...queryAll(child, selector),
  ]);
}

export const query = (root, selector) => queryAll(root, selector)[0];

/** The elements that have all the named parts and match `filter`: `parts(board, 'tile last')`. */
export function parts(root, names, filter = '') {
  const selectors = names.split(' ').map((name) => `[part~="${name}"]`);
  return queryAll(root, selectors.join('') + filter);
}

export const part = (root, names, filter) => parts(root, names, filter)[0];

/** The focused element, however deep it lies. */
export function focused(root = document) {
  const element = root.activeElement;
  const inner = element?.shadowRoot ?? element?.contentDocument;
  return (inner && focused(inner)) ?? element;
}

function rawText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (['style', 'script'].includes(node.localName)) return '';
  const assigned = node.assignedNodes?.({ flatten: true });
  return [...(assigned ?? (node.shadowRoot ?? node).childNodes)].map(rawText).join('');
}

/** The text of an element, through shadow roots, with runs of ordinary white space made one space. */
export function textOf(element) {
  return rawText(element)
    .replace(/[ \t\r\n]+/g, ' ')
    .trim();
}

/** Waits until every Lit element under `root` has rendered. */
export async function rendered(root) {
  const all = () => [root, ...queryAll(root, '*')];
  await until(async () => {
    await Promise.all(all().map((element) => element.updateComplete));
    return !all().some((element) => element.isUpdatePending);
  }, 'the elements to render');
}

function isMoving(element) {
  // In a closed `details`, Firefox holds an animation at its start and calls it running.
  if (element.closest('details:not([open])')) return false;
  return (element.shadowRoot?.getAnimations() ?? []).some(
    ({ playState, effect }) => playState === 'running' && effect.getComputedTiming().endTime !== Infinity,
  );
}

/** Waits until everything under `root` has rendered and every animation that has an end is over. */
export async function settled(root) {
  await until(async () => {
    await rendered(root);
    await frames(2);
    return ![root, ...queryAll(root, '*')].some(isMoving);
  }, 'the animations to end');
}

/** Puts markup in the page until the test ends, and returns its first element once it has rendered. */
export async function mount(html) {
  const container = document.createElement('div');
  container.innerHTML = html;
  document.body.append(container);
  afterTest(() => container.remove());
  await rendered(container);
  // The first frame reports sizes to observers, and the second draws what they changed.
  await frames(2);
  return container.firstElementChild;
}
