import { defineConfig } from 'vitest/config';
import { ALIASES } from './scripts/build/aliases.js';
import { embed } from './scripts/plugins/embed.js';
import { testWorkers } from './scripts/workers.js';

const MINUTE = 60_000;

export default defineConfig({
  plugins: [embed()],
  test: {
    maxWorkers: testWorkers(),
    maxConcurrency: testWorkers(),
    tags: [{ name: 'slow', description: 'Takes several seconds, so `npm run test:quick` leaves it out.' }],
    // Tests wait for conditions, so these limits only end a run that hangs.
    testTimeout: 2 * MINUTE,
    hookTimeout: 2 * MINUTE,
    expect: { poll: { timeout: 1.5 * MINUTE } },
    projects: [
      {
        extends: true,
        resolve: { alias: ALIASES },
        test: {
          name: 'unit',
          include: ['tests/**/*.test.js'],
          exclude: ['tests/{browser,package,server,walk}/**'],
        },
      },
      {
        extends: true,
        resolve: { alias: ALIASES },
        test: {
          name: 'server',
          include: ['tests/server/*.test.js'],
          globalSetup: 'tests/server/support/setup.js',
          hookTimeout: 5 * MINUTE,
          testTimeout: 5 * MINUTE,
        },
      },
      {
        extends: true,
        test: { name: 'walk', include: ['tests/walk/*.test.js'], testTimeout: 10 * MINUTE },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['tests/package/*.test.js'],
          globalSetup: 'tests/package/support/setup.js',
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
    ],
  },
});
