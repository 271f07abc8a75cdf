import { part, press, shoot } from '../actions.js';

export default async function (browser) {
  const page = await browser.layout('<hexacodo-lesson class="fill"></hexacodo-lesson>', {
    width: 700,
    height: 500,
  });
  await press(page.getByRole('button', { name: 'Next step' }), part(page, 'hand-tile'), part(page, 'target'));
  return shoot(page);
}
