import { writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

/** Two presses further apart than this are never a double click or a double tap. */
const DOUBLE_CLICK_PIXELS = 24;
const DOUBLE_CLICK_MS = 700;

/**
 * Runs test files one at a time in one page of a browser, so that real input always has the focus.
 * A browser is `{ name, capabilities, joinsPresses, start }`: `start` gives a driver with a method for each action.
 */
export class Launcher {
  type = 'hexacodo';
  concurrency = 1;
  #browser;
  #driver;
  #session;
  #lastPress;

  constructor(browser) {
    this.#browser = browser;
    this.name = browser.name;
  }

  async startSession(id, url) {
    this.#session = { id, url };
    this.#driver ??= this.#browser.start();
    await (await this.#driver).open(url);
  }

  async stopSession() {
    await (await this.#driver).open('about:blank');
    this.#session = undefined;
    return {};
  }

  async stop() {
    const driver = await this.#driver?.catch(() => undefined);
    await driver?.close();
  }

  isActive(id) {
    return this.#session?.id === id;
  }

  getBrowserUrl() {
    return this.#session?.url;
  }

  describe() {
    return { name: this.name, capabilities: this.#browser.capabilities };
  }

  /** Carries out actions in order, and gives the result of the last. */
  async perform(actions) {
    const driver = await this.#driver;
    let result;
    for (const { type, ...details } of actions) {
      if (!driver[type]) throw new Error(`${this.name} cannot do "${type}": declare the test with itWith().`);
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

  async saveScreenshot(file) {
    await writeFile(file, await this.perform([{ type: 'screenshot' }]));
  }
}

/** Lets a test drive the browser that it runs in. */
export function driverPlugin() {
  const commands = {
    describe: (launcher) => launcher.describe(),
    perform: (launcher, actions) => launcher.perform(actions),
    screenshot: (launcher, file) => launcher.saveScreenshot(file),
  };
  return {
    name: 'hexacodo:driver',
    async executeCommand({ command, payload, session }) {
      // The runner takes an answer of null or undefined for an unknown command.
      if (command in commands) return { value: await commands[command](session.browser, payload) };
    },
  };
}
