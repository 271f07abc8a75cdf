import { click, frames, mount, pointOf, query, queryAll, settled } from '../helper/support.js';

/** Steps count from 1. */
export async function mountStep(step, attributes = '') {
  const lesson = await mount(`<hexacodo-lesson ${attributes}></hexacodo-lesson>`);
  for (let done = 1; done < step; done++) await click(queryAll(lesson, '.top button').at(-1));
  return lesson;
}

/** Where the tip of the drawn finger comes to rest. */
export async function fingertip(lesson) {
  await frames(2);
  await settled(lesson);
  return pointOf(query(lesson, '.finger'), { x: 0.2, y: 0 });
}
