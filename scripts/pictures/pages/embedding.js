import { shoot } from '../actions.js';

export default async function (browser, lang = 'en') {
  return shoot(await browser.site('integrate.html', { width: 1100, height: 800, lang }));
}
