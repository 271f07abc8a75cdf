import { bundle } from './bundle.js';

/**
 * The code of a gate in components/entries/, as an expression that tells whether the rest may run. It is bundled
 * apart, because a bundle runs the top of all its modules before any of its own code.
 */
export async function gate(name) {
  const [{ code }] = await bundle(
    { input: `components/entries/${name}-gate.ts` },
    { format: 'iife', name: 'mayRun' },
  );
  return `(function () { ${code}\nreturn mayRun(); })()`;
}
