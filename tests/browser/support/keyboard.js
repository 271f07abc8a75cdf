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

/** Types ASCII text into the focused field. */
export async function type(text) {
  await perform([...text].flatMap((character) => chord([character])));
  await frames();
}
