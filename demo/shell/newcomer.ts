// Whether the visitor has yet to play, finish the lesson or turn it down.
import { Stored } from './stored.js';

const visitor = new Stored({
  name: 'site-visitor',
  version: 1,
  read: ({ newcomer }) => ({ newcomer: newcomer === true }),
});

function hasSave(): boolean {
  try {
    return Object.keys(localStorage).some((key) => /^hexacodo:(board|puzzle|helper|scores)/.test(key));
  } catch {
    return false;
  }
}

export function isNewcomer(): boolean {
  return !!visitor.value?.newcomer;
}

export function stopBeingNewcomer(): void {
  if (isNewcomer()) visitor.set({ newcomer: false });
}

/** Call it before any element is made: a board saves its deal at once, and that must not count as having played. */
export function followNewcomer(onChange: () => void): void {
  if (!visitor.value && !visitor.isUnreadable) visitor.set({ newcomer: !hasSave() });
  const stop = (): void => {
    if (!isNewcomer()) return;
    stopBeingNewcomer();
    onChange();
  };
  document.body.addEventListener('hexacodo-move', ({ detail }) => detail.source === 'user' && stop());
  document.body.addEventListener('hexacodo-lesson-end', stop);
  visitor.watch(onChange);
}
