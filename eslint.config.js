import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { browsers } from './scripts/lint/browsers.js';

// Imports run one way: demo → entries → elements → views, models → src → src/wasm → the Wasm modules.
const NO_WASM_FILE = { regex: '\\.wasm(\\?|$)', message: 'Only src/wasm/ loads a Wasm module.' };
const NO_WASM_FOLDER = { regex: '/src/wasm/', message: 'Elements use the facade, not Wasm memory.' };
const NO_COMPONENTS = { regex: '/components/', message: 'The engine knows nothing of the elements.' };
const NO_LIT = { regex: '^@?lit', message: 'Only views and elements use Lit.' };
const NO_SOURCE = { regex: '/(src|components|dist)/', message: "Import a public entry, such as 'hexacodo'." };
// The site shares three tools with the elements, and none is a public export.
const NO_SOURCE_BUT_TOOLS = {
  ...NO_SOURCE,
  regex: `${NO_SOURCE.regex}(?!(views/base/(qr-code|page-translation)|notation/address)\\.js$)`,
};
const NO_PACKAGE = { regex: '^hexacodo(/|$)', message: 'Inside the package, import the source file.' };
const NO_OUTSIDE = {
  regex: '^(\\.\\./)+(assembly|demo|scripts|server|tests)/',
  message: 'This folder is not a layer below this one.',
};
const ONLY_MODEL_TYPES = {
  regex: '/models/(?!(.*/)?types\\.js$)',
  message: 'A view is given data. Of the models, it imports only a types.js.',
};
const NO_OTHER_ELEMENT = {
  regex: '^\\.\\./(?!shared/|\\.\\./)|/elements/',
  message: 'No element imports the insides of another. Move what they share to elements/shared/.',
};

const NO_KIND_NAMES = ['BinaryExpression', 'SwitchCase'].map((node) => ({
  selector: `${node} > Literal[value=/^(fill|bridge|win)$/]`,
  message: 'Ask the table in src/puzzles/kinds/ what a kind does.',
}));

const NO_ENTRIES = {
  selector: 'CallExpression[arguments.length=0] > MemberExpression.callee[property.name="entries"]',
  message: "Prototype.js takes `entries` away from a page's arrays. Use an index.",
};

/** A browser that lacks one of these either has no use for it, or only draws the page a little more plainly. */
const ORNAMENTS = [
  ...['cursor', 'resize', 'scrollbar-width', '-webkit-tap-highlight-color', 'text-wrap', 'zoom'],
  ...['forced-colors', 'forced-color-adjust', 'print-color-adjust', '@page', 'font-family: ui-monospace'],
];
/** elements/shared/fallback-styles.ts stands in for these, in the elements alone. */
const CONTAINER_QUERIES = ['@container', 'container', 'container-type', 'cqw', 'cqh', 'cqmin'];

function layer(folder, ...patterns) {
  return { files: [`${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** A folder of components/, which may not import from the folders in `above`. */
function component(folder, above, ...patterns) {
  const noAbove = {
    regex: `/(${above.join('|')})/`,
    message: `${folder}/ lies below this folder, or beside it.`,
  };
  const own = above.length ? [noAbove, ...patterns] : patterns;
  return layer(`components/${folder}`, NO_WASM_FOLDER, NO_WASM_FILE, NO_PACKAGE, NO_OUTSIDE, ...own);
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

  layer('demo', NO_SOURCE_BUT_TOOLS, NO_WASM_FILE, NO_OUTSIDE),
  layer('server', NO_SOURCE, NO_WASM_FILE, NO_OUTSIDE, NO_LIT),
  component('entries', []),
  component('elements', ['entries'], NO_OTHER_ELEMENT),
  component('views', ['entries', 'elements'], ONLY_MODEL_TYPES),
  component('models', ['entries', 'elements', 'views', 'locales'], NO_LIT),
  component('locales', ['entries', 'elements', 'views', 'models'], NO_LIT),
  layer('src', NO_COMPONENTS, NO_LIT, NO_WASM_FILE, NO_PACKAGE, NO_OUTSIDE),
  layer('src/wasm', NO_COMPONENTS, NO_LIT, NO_PACKAGE, NO_OUTSIDE),
  {
    files: ['src/**/*.ts', 'components/{models,locales}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...DOM_GLOBALS.map((name) => ({ name, message: 'This layer also runs in Node and in workers.' })),
      ],
    },
  },
  {
    files: ['{src,components}/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', NO_ENTRIES, ...NO_KIND_NAMES] },
  },
  // What runs in browsers may use only what the oldest in package.json's `browserslist` have.
  { plugins: { browsers } },
  { files: ['demo/**/*.css'], processor: 'browsers/stylesheet' },
  {
    files: ['{src,components,demo}/**/*.ts'],
    ignores: ['src/arena/node/**'],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    rules: { 'browsers/script': 'error' },
  },
  { files: ['demo/**/*.ts', 'demo/**/*.css/*.js'], rules: { 'browsers/styles': ['error', ORNAMENTS] } },
  {
    files: ['components/**/*.ts'],
    rules: { 'browsers/styles': ['error', [...ORNAMENTS, ...CONTAINER_QUERIES]] },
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
