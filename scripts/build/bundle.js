import { rolldown } from 'rolldown';
import { TARGET } from './targets.js';

/** For Vite, which would take Lit's development build wherever NODE_ENV is not "production". */
export const PRODUCTION_CONDITIONS = ['module', 'browser', 'production'];

/** Bundles with Rolldown alone, for code that needs none of Vite's plugins. It gives the chunks, and writes nothing. */
export async function bundle(inputOptions, outputOptions) {
  const build = await rolldown(inputOptions);
  const { output } = await build.generate(outputOptions);
  await build.close();
  return output;
}

/** A worker's source and all that it imports, as the text of one minified script. */
export async function bundleWorker(input) {
  const [{ code }] = await bundle({ input, transform: { target: TARGET } }, { format: 'iife', minify: true });
  return code;
}
