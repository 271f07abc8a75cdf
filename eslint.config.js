import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import tseslint from 'typescript-eslint';

export default tseslint.config(
  { ignores: ['build', 'dist', 'site'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['components/**/*.ts', 'demo/**/*.ts'], extends: [lit.configs['flat/recommended']] },
  // AssemblyScript has real 64-bit integers.
  { files: ['assembly/**/*.ts'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
);
