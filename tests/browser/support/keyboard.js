import { perform } from './driver.js';
import { frames } from './waiting.js';

function chord(keys) {
  return [
    ...keys.map((key) => ({ type: 'keyDown', key })),
    ...keys.toReversed().map((key) => ({ type: 'keyUp', key })),
  ];
}

/** Presses keys in turn, named as in `KeyboardEvent.key`: `press('Tab', 'Shift+Tab', 'r', ' ')`. */
export async function press(...keys) {
  for (const key of keys) {
    await perform(chord(key.split(/(?<=.)\+(?=.)/)));
    await frames();
  }
}

/** Holds a key down, so that it repeats. It needs the capability `key-repeat`. */
export async function hold(key, repeats = 4) {
  for (let count = 0; count <= repeats; count++) {
    await perform({ type: 'keyDown', key });
    await frames();
  }
  await perform({ type: 'keyUp', key });
}

/** Waits as a person does who reads what has come up: any sooner, and the next press would be half of a double one. */
export const takeItIn = () => new Promise((resolve) => setTimeout(resolve, 750));

/** Types ASCII text into the focused field. */
export async function type(text) {
  await perform([...text].flatMap((character) => chord([character])));
  await frames();
}
