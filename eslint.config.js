import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports run one way: demo → components → src → src/wasm → the Wasm modules.
const NO_WASM_FILE = { regex: '\\.wasm(\\?|$)', message: 'Only src/wasm/ loads a Wasm module.' };
const NO_WASM_FOLDER = { regex: '/src/wasm/', message: 'Elements use the facade, not Wasm memory.' };
const NO_ELEMENTS = { regex: '/components/|^@?lit', message: 'The engine knows nothing of the elements.' };
const NO_SOURCE = { regex: '/(src|components|dist)/', message: "Import 'hexacodo' or 'hexacodo/elements'." };
const NO_PACKAGE = { regex: '^hexacodo(/|$)', message: 'Inside the package, import the source file.' };
const NO_OUTSIDE = {
  regex: '^(\\.\\./)+(assembly|demo|scripts|tests)/',
  message: 'This folder is not a layer below this one.',
};

function layer(folder, ...patterns) {
  return { files: [`${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** What a window has and a worker lacks. */
const DOM_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals.worker));

export default defineConfig(
  { ignores: ['build', 'dist', 'site'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['components/**/*.ts', 'demo/**/*.ts'], extends: [lit.configs['flat/recommended']] },

  layer('demo', NO_SOURCE, NO_WASM_FILE, NO_OUTSIDE),
  layer('components', NO_WASM_FOLDER, NO_WASM_FILE, NO_PACKAGE, NO_OUTSIDE),
  layer('src', NO_ELEMENTS, NO_WASM_FILE, NO_PACKAGE, NO_OUTSIDE),
  layer('src/wasm', NO_ELEMENTS, NO_PACKAGE, NO_OUTSIDE),
  {
    files: ['src/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...DOM_GLOBALS.map((name) => ({ name, message: 'The engine also runs in Node and in workers.' })),
      ],
    },
  },
  // AssemblyScript has real 64-bit integers.
  { files: ['assembly/**/*.ts'], rules: { 'no-loss-of-precision': 'off' } },

  { files: ['**/*.js'], ignores: ['tests/browser/**'], languageOptions: { globals: globals.node } },
  {
    files: ['tests/browser/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
  // These hand functions to a browser that they drive.
  { files: ['{tests,scripts,demo,docs}/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['tests/**/*.js'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['it', 'describe'].map((object) => ({
          object,
          property: 'only',
          message: 'It hides other tests.',
        })),
      ],
    },
  },
);
