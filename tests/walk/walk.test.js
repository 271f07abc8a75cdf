// WALK_SEEDS and WALK_STEPS make the walks longer, and WALK_SCRIPT names another build to walk through.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchTestChromium } from '../../scripts/browsers/playwright.js';
import { LOOPBACK } from '../../scripts/ports.js';
import { SUBJECTS } from './subjects.js';
import { Walk } from './walk.js';

const { WALK_SEEDS = '1', WALK_STEPS = '120', WALK_SCRIPT = 'dist/hexacodo.js' } = process.env;
/** The browser answers its own requests, so nothing listens here. */
const ORIGIN = `http://${LOOPBACK}`;
/** The date chooses the daily, so a seed replays its walk only on a fixed day. */
const TODAY = new Date(2026, 5, 2, 12);
const SAVES_NOTHING = ['the lesson', 'the tactics', 'a replay'];

let browser;
beforeAll(async () => void (browser = await launchTestChromium()));
afterAll(() => browser.close());

const walks = Object.keys(SUBJECTS).flatMap((name) => WALK_SEEDS.split(',').map((seed) => [name, seed]));

it.concurrent.each(walks)(
  '%s loses nothing, leaks nothing and throws nothing, with seed %s',
  async (name, seed) => {
    const { tag, attributes = '' } = SUBJECTS[name];
    const context = await browser.newContext({
      locale: 'en',
      reducedMotion: 'reduce',
      viewport: { width: 420, height: 800 },
    });
    const body = `<!doctype html><html lang="en"><meta charset="utf-8"><script src="hexacodo.js"></script>
    <hexacodo-${tag} id="subject" storage-key="walk" ${attributes}></hexacodo-${tag}>`;
    await context.route('**/*', (route) =>
      route.fulfill(
        route.request().url().endsWith('.js') ? { path: WALK_SCRIPT } : { body, contentType: 'text/html' },
      ),
    );
    if (attributes.includes('daily')) await context.clock.setFixedTime(TODAY);
    await context.addInitScript({ path: 'tests/walk/probe.js' });
    const walk = new Walk(SUBJECTS[name], seed, context, `${ORIGIN}/?seed=${seed}`);
    await walk.run(Number(WALK_STEPS)).finally(() => context.close());

    expect(walk.faults).toEqual([]);
    if (!SAVES_NOTHING.includes(name))
      expect(Math.min(walk.checked.undos, walk.checked.reloads)).toBeGreaterThan(0);
    if (SUBJECTS[name].onShow) expect(walk.checked.returns).toBeGreaterThan(0);
    if (name.includes('three people')) expect(walk.checked.hands).toBeGreaterThan(0);
  },
);
