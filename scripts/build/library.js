import { resolve } from 'node:path';
import { build } from 'vite';
import { embed } from '../plugins/embed.js';
import { guardFields } from '../plugins/guard-fields.js';
import { templates } from '../plugins/templates.js';
import { PRODUCTION_CONDITIONS } from './bundle.js';
import { MODULE_TARGET } from './targets.js';

const BUILT_INS = resolve('src/built-ins.ts');

/** Our code and the libraries that we bundle call these in place of what a host page may have replaced. */
const OWN_BUILT_INS = {
  'Array.from': [BUILT_INS, 'arrayFrom'],
  'Object.values': [BUILT_INS, 'objectValues'],
  'JSON.stringify': [BUILT_INS, 'jsonStringify'],
};

/** Bundles source with Vite, without minifying or writing it, and gives the chunks. */
export async function bundleLibrary(lib, rolldownOptions) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // A classic script has no class fields left by the time that it is minified.
    plugins: [embed(), templates(), !lib.formats.includes('iife') && guardFields()],
    resolve: { conditions: PRODUCTION_CONDITIONS },
    build: {
      lib,
      rolldownOptions: { ...rolldownOptions, transform: { inject: OWN_BUILT_INS } },
      target: MODULE_TARGET,
      minify: false,
      write: false,
    },
  });
  return output;
}
