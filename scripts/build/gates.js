import { rolldown } from 'rolldown';

/**
 * The code of a gate in components/entries/, as an expression that tells whether the rest may run. It is bundled
 * apart, because a bundle runs the top of all its modules before any of its own code.
 */
export async function gate(name) {
  const bundle = await rolldown({ input: `components/entries/${name}-gate.ts` });
  const { output } = await bundle.generate({ format: 'iife', name: 'mayRun' });
  await bundle.close();
  return `(function () { ${output[0].code}\nreturn mayRun(); })()`;
}
