import { executeServerCommand } from '@web/test-runner-commands';

export async function command(name, payload) {
  return (await executeServerCommand(name, payload)).value;
}

/** Has the browser carry out actions, such as `{ type: 'mouseMove', x, y }`, in order. */
export const perform = (...actions) => command('perform', actions.flat());

/** Saves a PNG of the viewport, to look at while writing a test. */
export const screenshot = (file) => command('screenshot', file);

const { name, capabilities } = await command('describe');
const CAPABILITIES = [
  'touch',
  'double-tap',
  'touch-cancel',
  'touch-scroll',
  'wheel-key',
  'key-repeat',
  'media',
];

export const browserName = name;

export function can(capability) {
  if (!CAPABILITIES.includes(capability)) throw new Error(`There is no capability "${capability}".`);
  return capabilities.includes(capability);
}

/** Like `it`, but where the browser's driver lacks the capability, the test is reported as skipped. */
export function itWith(capability, title, test) {
  return can(capability) ? it(title, test) : it.skip(`${title} (needs ${capability})`);
}
