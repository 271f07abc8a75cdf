// One tab of a walk: real presses in, and what is on show out.
/* global probe, subject */

const SLOW_TAP_MS = 500;
const ENTER = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

/** In the page: whether nothing is about to change by itself, so that it is a person's turn to act. */
function isAtRest() {
  const status = probe.all('[part~="status"]')[0]?.textContent ?? '';
  if (
    subject.isUpdatePending ||
    probe.all('.busy, .waiting').length ||
    /thinking|Making|Checking/.test(status)
  )
    return false;
  if (subject.localName !== 'hexacodo-board' || probe.all('[part~="slider"]').length) return true;
  return (
    probe.all('[part~="results"], [part~="hand-over"], .question, [part~="hand-tile"]:not([aria-disabled])')
      .length > 0
  );
}

export class Tab {
  /** `onThrow` hears each uncaught error. */
  static async open(context, url, onThrow) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.on('pageerror', ({ message }) => onThrow(message));
    tab.session = await context.newCDPSession(tab.page);
    await tab.page.goto(url);
    await tab.#start();
    return tab;
  }

  async reload() {
    await this.page.reload();
    await this.#start();
  }

  async #start() {
    await this.page.waitForFunction(() => subject.hasUpdated);
    await this.page.evaluate(() => probe.watchHandOvers());
    await this.rest();
  }

  async rest() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.waitForFunction(isAtRest, undefined, { polling: 20 });
  }

  read(reader) {
    return this.page.evaluate(reader);
  }

  controls() {
    return this.page.evaluate(() => (window.offered = probe.controls()).map(probe.describe));
  }

  /** Presses one of the last `controls` in some way. Returns false if something covers it. */
  async press(index, way) {
    const point = await this.page.evaluate((at) => {
      const control = window.offered[at];
      const spot = probe.aim(control);
      if (spot && control.matches('[part~="hand-over"]')) probe.holder = subject.game.turn;
      return spot;
    }, index);
    if (!point) return false;
    // Any other key parts this press from the one before, as a person's pause would.
    await this.page.keyboard.press('Shift');
    await this.#ways(point)[way]();
    return true;
  }

  #ways({ x, y }) {
    const { mouse, keyboard } = this.page;
    const drawn = () => this.page.evaluate(() => new Promise(requestAnimationFrame));
    const click = async (clickCount = 1) => {
      await mouse.move(x, y);
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
    };
    // The keys carry their own times, so that a busy machine cannot turn a double press into two.
    const start = Date.now() / 1000;
    const key = (type, after, autoRepeat = false) =>
      this.session.send('Input.dispatchKeyEvent', {
        ...ENTER,
        type,
        autoRepeat,
        timestamp: start + after,
        ...(type === 'keyDown' && { text: '\r' }),
      });
    const enter = (after = 0) => key('keyDown', after).then(() => key('keyUp', after + 0.05));
    return {
      click,
      Enter: enter,
      'double click': () =>
        click()
          .then(drawn)
          .then(() => click(2)),
      'slow double click': () =>
        click()
          .then(() => this.page.waitForTimeout(SLOW_TAP_MS))
          .then(() => click()),
      'double Enter': () =>
        enter()
          .then(drawn)
          .then(() => enter(0.2)),
      async 'held Enter'() {
        await key('keyDown', 0);
        for (let repeat = 1; repeat <= 4; repeat++)
          await drawn().then(() => key('keyDown', repeat / 2, true));
        await key('keyUp', 3);
      },
      typing: () => keyboard.press('End').then(() => keyboard.type('Zo')),
      arrow: () => keyboard.press('ArrowDown'),
    };
  }
}
