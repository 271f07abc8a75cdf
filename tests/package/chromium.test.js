import { expect, it, onTestFinished } from 'vitest';
import { launchTestChromium } from '../../scripts/browsers/playwright.js';

it('starts Chromium without each feature that Playwright disables', async () => {
  const browser = await launchTestChromium();
  onTestFinished(() => browser.close());
  const session = await browser.newBrowserCDPSession();
  const { commandLine } = await session.send('SystemInfo.getInfo');
  const [playwrights, ours] = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, names]) =>
    names.split(','),
  );
  expect(ours).toEqual(expect.arrayContaining(playwrights));
});
