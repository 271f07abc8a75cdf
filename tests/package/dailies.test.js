// A week of dailies on the built site, with the browser's own clock and time zone changed under it.
import { expect, it } from 'vitest';
import { puzzleHint, solvePuzzle } from '../../dist/index.js';
import { partsOf } from './support/browser.js';
import { go, withSite } from './support/site.js';

/** A person with the Daily tab open. */
async function personAt(page) {
  const element = page.locator('hexacodo-puzzle');
  const part = (name) => partsOf(element, name);
  const devTools = await page.context().newCDPSession(page);
  const puzzle = () => element.evaluate((shown) => shown.puzzle);
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage['hexacodo:puzzle:daily']).played.split(' '));

  async function lay({ series, q, r }) {
    await element.locator(`[part~="hand-tile"][data-series="${series}"]:not([aria-disabled])`).click();
    await element.locator(`[part~="target"][data-cell="${q},${r}"]`).click();
    await element.locator(`[part~="tile"][data-cell="${q},${r}"]`).waitFor();
  }

  return {
    part,
    puzzle,
    lay,
    /** The time is given with its offset. The person then looks at the tab again. */
    async wakeAt(time, timezoneId) {
      if (timezoneId) await devTools.send('Emulation.setTimezoneOverride', { timezoneId });
      await page.clock.setSystemTime(new Date(time));
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    },
    sees: (heading) =>
      expect.poll(async () => (await part('choose-button').innerText()).replace(/\s+/g, ' ')).toBe(heading),
    hasStreak: (days) => expect.poll(() => part('streak').innerText().then(Number)).toBe(days),
    /** It goes on from the first `done` moves of the solution. */
    async solve(done = 0) {
      const shown = await puzzle();
      for (const move of solvePuzzle(shown).solutions[0].slice(done)) await lay(move);
      for (let turn = 1; turn < (shown.moves ?? 0); turn++) {
        await expect.poll(async () => (await saved()).length).toBe(2 * turn);
        await lay(puzzleHint(shown, await saved()).move);
      }
      await part('next-button').waitFor();
    },
    async choose(kind, level) {
      await part('choose-button').click();
      for (const name of [kind, String(level)])
        await element
          .getByRole('dialog')
          .getByRole('button', { name: new RegExp(`^${name}`) })
          .first()
          .click();
      await part('start-button').click();
    },
  };
}

it('a person lives through a week of dailies, with midnight, a clock change and a journey west', () =>
  withSite('puzzles.html', async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const { part, puzzle, lay, wakeAt, sees, hasStreak, solve, choose } = await personAt(page);

    await wakeAt('2027-03-22T09:00+01:00', 'Europe/Paris');
    await sees('Fill Today · Level 2');
    await solve();
    await hasStreak(1);

    // The tab stays open overnight. Tuesday's is begun at 23:58 and finished at 00:01.
    await wakeAt('2027-03-23T23:58+01:00');
    await sees('Bridge Today · Level 3');
    await lay(solvePuzzle(await puzzle()).solutions[0][0]);
    await wakeAt('2027-03-24T00:01+01:00');
    await sees('Bridge Yesterday · Level 3');
    await solve(1);
    await hasStreak(2);
    await part('next-button').click();

    // On Wednesday, a look at another level and a reload wipe nothing.
    await sees('Fill Today · Level 3');
    await lay(solvePuzzle(await puzzle()).solutions[0][0]);
    await choose('Bridge', 1);
    await sees('Bridge Today · Level 1');
    await choose('Fill', 3);
    await sees('Fill Today · Level 3');
    await page.reload();
    await sees('Fill Today · Level 3');
    await solve(1);
    await hasStreak(3);

    // Thursday is missed, and made up from the calendar on Friday.
    await wakeAt('2027-03-26T12:00+01:00');
    await sees('Fill Today · Level 4');
    expect(await part('streak').count()).toBe(0);
    await solve();
    await hasStreak(1);
    await part('calendar-button').click();
    expect(await part('best-streak').innerText()).toBe('Best: 3 days');
    await page.locator('[data-day="2027-03-25"]').click();
    await sees('Win Yesterday · Level 4');
    await solve();
    await hasStreak(5);

    // The clocks go forward in the night before Sunday, which has 23 hours.
    await wakeAt('2027-03-27T23:50+01:00');
    await sees('Bridge Today · Level 5');
    await solve();
    await wakeAt('2027-03-28T03:05+02:00');
    await sees('Fill Today · Level 5');
    await part('hint-button').click();
    await page.locator('[part~="hint-button"]:not(.busy)').waitFor();
    await solve();
    await hasStreak(7);
    await part('result-button').click();
    const shared = await page.locator('textarea').inputValue();
    expect(shared).toMatch(
      /^HEXACODO · March 28, 2027\nFill · Level 5 ⬢+\n1 hint · \d+:\d\d\n7 days in a row\nhttp\S+puzzles.html$/,
    );
    await page.keyboard.press('Escape');

    // Further west it is Saturday again. Its puzzle is still solved, and Sunday's still counts.
    await wakeAt('2027-03-28T06:00+02:00', 'America/Los_Angeles');
    await sees('Bridge Today · Level 5');
    await part('next-button').waitFor();
    await hasStreak(7);
    await part('calendar-button').click();
    const names = await part('day').evaluateAll((days) => days.map((day) => day.getAttribute('aria-label')));
    expect(names.filter((name) => name.includes('solved'))).toHaveLength(7);
    expect(names).toContain('Sunday, March 28, solved');

    await go(page, 'puzzles.html#endless');
    await sees('Fill Level 1');
    await hasStreak(7);
  }));
