import { afterEach, expect, it, vi } from 'vitest';
import { Launcher } from '../../scripts/browsers/launcher.js';
import { testWorkers } from '../../scripts/workers.js';

afterEach(() => vi.unstubAllEnvs());

it('gives each running file a copy of the browser, uses a free copy again, and closes them all', async () => {
  const copies = [];
  async function start() {
    const seen = [];
    copies.push(seen);
    return {
      open: (url) => seen.push(url),
      keyDown: ({ key }) => seen.push(key),
      close: () => seen.push('closed'),
    };
  }
  const launcher = new Launcher({ name: 'Any', joinsPresses: [], start }, 2);
  await Promise.all([launcher.startSession(1, 'first'), launcher.startSession(2, 'second')]);
  await launcher.perform(1, [{ type: 'keyDown', key: 'r' }]);
  await launcher.stopSession(1);
  await launcher.startSession(3, 'third');
  await launcher.stopSession(3);
  await launcher.stop();
  expect(copies).toEqual([
    ['first', 'r', 'about:blank', 'third', 'about:blank', 'closed'],
    ['second', 'closed'],
  ]);
});

it('takes the number of workers from TEST_WORKERS, and quotes one that is no such number', () => {
  vi.stubEnv('TEST_WORKERS', '3');
  expect(testWorkers()).toBe(3);
  vi.stubEnv('TEST_WORKERS', '0');
  expect(testWorkers).toThrow('not "0"');
});
