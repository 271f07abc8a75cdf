// Only the pixels show what a browser's own dark mode has done.
import { expect, it } from 'vitest';
import { partsOf, withPage } from './support/browser.js';

/** In the page: the share of a picture's middle that is as dark as a pip. */
async function darkShare(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const [width, height] = [image.width * 0.8, image.height * 0.45].map(Math.floor);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, (width - image.width) / 2, (height - image.height) / 2);
  const reds = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0);
  return reds.filter((red) => red < 70).length / reds.length;
}

it.each(['before', 'after'])(
  'keeps the pips of the points joker when dark is forced %s the board is drawn',
  (when) =>
    withPage('about:blank', async (page) => {
      const session = await page.context().newCDPSession(page);
      const forceDark = () => session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      await page.setViewportSize({ width: 500, height: 600 });
      await page.setContent('<hexacodo-board players="human human" hands="open"></hexacodo-board>');
      if (when === 'before') await forceDark();
      await page.addScriptTag({ path: 'dist/hexacodo.js' });
      await page.locator('hexacodo-board').evaluate((board) => {
        board.game = globalThis.Hexacodo.Game.fromSetup({ board: '1r0@0,0', hands: ['P', '3'] });
      });
      const shareOn = async (name) =>
        page.evaluate(darkShare, (await partsOf(page, name).screenshot()).toString('base64'));
      if (when === 'after') {
        expect(await shareOn('status')).toBeLessThan(0.2);
        await forceDark();
      }
      await expect.poll(() => shareOn('status'), { timeout: 30_000 }).toBeGreaterThan(0.8);
      await expect.poll(() => shareOn('hand-tile'), { timeout: 30_000 }).toBeGreaterThan(0.05);
    }),
);
