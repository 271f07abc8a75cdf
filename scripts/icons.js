// Draws the home screen's icons from demo/public/icon.svg. Run it after a change to that file, and commit them.
import { readFileSync } from 'node:fs';
import { launchChromium } from './browsers/playwright.js';

const FOLDER = 'demo/public';
const svg = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const { background_color: paper } = JSON.parse(readFileSync(`${FOLDER}/manifest.webmanifest`, 'utf8'));

/** `share` is how much of the width the drawing takes. */
const ICONS = [
  { name: 'icon-192.png', size: 192, share: 1, background: 'none' },
  { name: 'icon-512.png', size: 512, share: 1, background: 'none' },
  // Android may cut away all but a circle of 80% of the width.
  { name: 'icon-maskable.png', size: 512, share: 0.68, background: paper },
  // iOS paints black whatever is transparent.
  { name: 'apple-touch-icon.png', size: 180, share: 0.8, background: paper },
];

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const { name, size, share, background } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="margin: 0; background: ${background}"><div style="display: grid; scale: ${share}">${svg}</div>`,
    );
    await page.screenshot({ path: `${FOLDER}/${name}`, omitBackground: true });
  }
} finally {
  await browser.close();
}
