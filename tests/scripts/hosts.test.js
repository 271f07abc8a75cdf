import { expect, it, onTestFinished } from 'vitest';
import { hostPages } from '../../scripts/browsers/hosts.js';

it('notes a request outside any folder for the page of the test file that made it', async () => {
  const sessions = [{ id: 'first' }, { id: 'second' }];
  const { plugin } = hostPages();
  onTestFinished(plugin.serverStop);
  const ask = async (session, command, payload) =>
    (await plugin.executeCommand({ command, payload, session })).value;

  const pages = await Promise.all(sessions.map((session) => ask(session, 'host-reserve')));
  await fetch(`${pages[0].otherOrigin}/first.png`);
  await fetch(`${pages[1].otherOrigin}/second.png`);

  const requests = sessions.map((session, index) => ask(session, 'host-requests', pages[index]));
  expect(await Promise.all(requests)).toEqual([['/first.png'], ['/second.png']]);
});
