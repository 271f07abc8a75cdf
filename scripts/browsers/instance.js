import { setTimeout } from 'node:timers/promises';

/** Two presses further apart than this are never a double click or a double tap. */
const DOUBLE_CLICK_PIXELS = 24;
const DOUBLE_CLICK_MS = 700;

/** One running copy of a browser. It has a single page, so that real input always has the focus. */
export class Instance {
  #browser;
  #driver;
  #lastPress;

  constructor(browser) {
    this.#browser = browser;
    this.#driver = browser.start();
  }

  async open(url) {
    await (await this.#driver).open(url);
  }

  async close() {
    const driver = await this.#driver.catch(() => undefined);
    await driver?.close();
  }

  /** Carries out actions in order, and gives the result of the last. */
  async perform(actions) {
    const driver = await this.#driver;
    let result;
    for (const { type, ...details } of actions) {
      if (!driver[type])
        throw new Error(`${this.#browser.name} cannot do "${type}": declare the test with itWith().`);
      const isPress = this.#browser.joinsPresses.includes(type);
      if (isPress) await this.#avoidDoubleClick(details);
      result = await driver[type](details);
      if (isPress) this.#lastPress = { ...details, time: performance.now() };
    }
    return result;
  }

  /** Some browsers join two presses that are close in place and time, which would make tests depend on speed. */
  async #avoidDoubleClick({ x, y }) {
    const last = this.#lastPress;
    if (!last || Math.hypot(x - last.x, y - last.y) > DOUBLE_CLICK_PIXELS) return;
    await setTimeout(Math.max(0, last.time + DOUBLE_CLICK_MS - performance.now()));
  }
}
