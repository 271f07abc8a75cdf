import { build } from 'vite';
import { embed } from '../plugins/embed.js';
import { templates } from '../plugins/templates.js';

/**
 * This gives syntax that Safari 15 reads too: no static blocks. Naming 15 itself would also turn each
 * `#private` member into a WeakMap, which is larger and slower.
 */
export const TARGET = 'safari16';

/** Bundles source with Vite, without minifying or writing it, and gives the chunks. */
export async function bundleLibrary(lib, rolldownOptions) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [embed(), templates()],
    // Vite would take Lit's development build wherever NODE_ENV is not "production".
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      lib,
      rolldownOptions,
      target: TARGET,
      minify: false,
      write: false,
    },
  });
  return output;
}
