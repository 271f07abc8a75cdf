import { part, press, shoot } from '../actions.js';

export default async function (browser) {
  const page = await browser.layout(
    '<hexacodo-puzzle class="fill" kind="fill" level="2" seed="3"></hexacodo-puzzle>',
    { width: 700, height: 560 },
  );
  const hint = part(page, 'hint-button');
  await press(hint, hint);
  return shoot(page);
}
