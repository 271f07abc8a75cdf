// What a picture's script does in a page.
import { setTimeout as pause } from 'node:timers/promises';

/** The elements drop a press that follows another within 600 ms, as half of a double one. */
const BETWEEN_PRESSES_MS = 650;
const BETWEEN_SHOTS_MS = 300;
const MOST_SHOTS = 30;

export const part = (scope, name, more = '') => scope.locator(`[part~="${name}"]${more}`);
export const stack = (scope, series) => part(scope, 'hand-tile', `[data-series="${series}"]`);
export const target = (scope, { q, r }) => part(scope, 'target', `[data-cell="${q},${r}"]`);

/** Clicks each control in turn, at a person's pace. */
export async function press(...controls) {
  for (const control of controls) {
    await control.first().click();
    await pause(BETWEEN_PRESSES_MS);
  }
}

/** Takes a page, or one element of it, once it has stopped changing. */
export async function shoot(subject) {
  await (subject.page?.() ?? subject).mouse.move(0, 0);
  const [error] = await part(subject, 'error', ':visible').allInnerTexts();
  if (error) throw new Error(`The page shows an error: ${error}`);
  let last;
  for (let count = 0; count < MOST_SHOTS; count++) {
    const shot = await subject.screenshot({ animations: 'disabled' });
    if (last?.equals(shot)) return shot;
    last = shot;
    await pause(BETWEEN_SHOTS_MS);
  }
  throw new Error('The page never stopped changing.');
}

/** Scrolls the page until an element is `margin` pixels below the top of the window. */
export const scrollTo = (locator, margin = 16) =>
  locator.first().evaluate((element, gap) => scrollBy(0, element.getBoundingClientRect().top - gap), margin);
