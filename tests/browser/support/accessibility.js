import { settled } from './dom.js';

/** Fails with a list of what axe-core finds wrong in an element. `options` go to `axe.run`. */
export async function expectAccessible(element, options = {}) {
  await import('axe-core/axe.min.js');
  // A fade that is under way has a misleading contrast.
  await settled(element);
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'], ...options });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  if (faults.length) throw new Error(`axe-core found:\n${faults.join('\n\n')}`);
}
