import { writeFile } from 'node:fs/promises';
import { Instance } from './instance.js';

/**
 * Runs up to `concurrency` test files at once, each in a copy of the browser that no other file is using.
 * A browser is `{ name, capabilities, joinsPresses, start }`: `start` gives a driver with a method for each action.
 */
export class Launcher {
  type = 'hexacodo';
  #browser;
  #idle = [];
  /** The `{ instance, url }` of each file that is running, by the id of its session. */
  #sessions = new Map();

  constructor(browser, concurrency) {
    this.#browser = browser;
    this.name = browser.name;
    this.concurrency = concurrency;
  }

  async startSession(id, url) {
    const instance = this.#idle.pop() ?? new Instance(this.#browser);
    this.#sessions.set(id, { instance, url });
    await instance.open(url);
  }

  async stopSession(id) {
    const { instance } = this.#sessions.get(id);
    await instance.open('about:blank');
    if (this.#sessions.delete(id)) this.#idle.push(instance);
    return {};
  }

  async stop() {
    const busy = [...this.#sessions.values()].map(({ instance }) => instance);
    this.#sessions.clear();
    await Promise.all([...this.#idle.splice(0), ...busy].map((instance) => instance.close()));
  }

  isActive(id) {
    return this.#sessions.has(id);
  }

  getBrowserUrl(id) {
    return this.#sessions.get(id)?.url;
  }

  describe() {
    return { name: this.name, capabilities: this.#browser.capabilities };
  }

  perform(id, actions) {
    return this.#sessions.get(id).instance.perform(actions);
  }
}

/** Lets a test drive the browser that it runs in. */
export function driverPlugin() {
  const commands = {
    describe: ({ browser }) => browser.describe(),
    perform: ({ browser, id }, actions) => browser.perform(id, actions),
    screenshot: async ({ browser, id }, file) =>
      writeFile(file, await browser.perform(id, [{ type: 'screenshot' }])),
  };
  return {
    name: 'hexacodo:driver',
    async executeCommand({ command, payload, session }) {
      // The runner takes an answer of null or undefined for an unknown command.
      if (command in commands) return { value: await commands[command](session, payload) };
    },
  };
}
