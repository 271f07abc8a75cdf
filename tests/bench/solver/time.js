import { withScriptPage } from '../page.js';
import { median, printTable, quantile } from '../stats.js';
import { sampleViews } from './views.js';

/** Runs in the page. Returns the time of each hint, and the gaps in which nothing else could run. */
async function timeHints({ views, way }) {
  const { hint, hintAsync } = globalThis.Hexacodo;
  const ask = { plain: hint, workers: hintAsync, slices: (view) => hintAsync(view, { workers: 0 }) }[way];
  const times = [];
  const holds = [];
  const pulse = new MessageChannel();
  for (const view of views) {
    let last = performance.now();
    const start = last;
    pulse.port1.onmessage = () => {
      const now = performance.now();
      if (now - last > 1) holds.push(now - last);
      last = now;
      pulse.port2.postMessage(0);
    };
    if (way === 'slices') pulse.port2.postMessage(0);
    await ask(view);
    times.push(performance.now() - start);
    pulse.port1.onmessage = () => {};
  }
  return { times, holds };
}

/** The default hint in Chromium. Its throttle slows only the main thread, so workers are timed at full speed. */
export async function measureHintTime() {
  const cases = [
    ['workers', 1],
    ['plain', 1],
    ['plain', 4],
    ['slices', 1],
    ['slices', 4],
  ];
  const spread = (values) =>
    [median(values), quantile(values, 0.95), Math.max(...values)].map(Math.round).join(' / ');
  const rows = [];
  for (const players of [2, 4]) {
    const views = sampleViews(players, 8 / players);
    for (const [way, rate] of cases) {
      const { times, holds } = await withScriptPage(async (page) => {
        const session = await page.context().newCDPSession(page);
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        return page.evaluate(timeHints, { views, way });
      });
      rows.push([players, way, `${rate}×`, views.length, spread(times), holds.length ? spread(holds) : '']);
    }
  }
  printTable(['Players', 'Run on', 'CPU slowed', 'Hints', 'ms: median / 95% / worst', 'Slice, ms'], rows);
}
