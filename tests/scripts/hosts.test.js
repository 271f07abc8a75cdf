import { expect, it, onTestFinished } from 'vitest';
import { hostPages } from '../../scripts/browsers/hosts.js';

it('notes a request outside any folder for the page of the browser that made it', async () => {
  const browsers = [{ name: 'first' }, { name: 'second' }];
  const { plugin } = hostPages(browsers);
  await plugin.serverStart();
  onTestFinished(plugin.serverStop);
  const ask = (browser, command, payload) =>
    plugin.executeCommand({ command, payload, session: { browser } }).value;

  const pages = browsers.map((browser) => ask(browser, 'host-reserve'));
  await fetch(`${pages[0].otherOrigin}/first.png`);
  await fetch(`${pages[1].otherOrigin}/second.png`);

  const requests = browsers.map((browser, index) => ask(browser, 'host-requests', pages[index]));
  expect(requests).toEqual([['/first.png'], ['/second.png']]);
});
