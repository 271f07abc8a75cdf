import { defineConfig } from 'vitest/config';
import { embed } from './scripts/plugins/embed.js';

export default defineConfig({
  plugins: [embed()],
  test: { include: ['tests/**/*.test.js'], exclude: ['tests/browser/**'], testTimeout: 120_000 },
});
