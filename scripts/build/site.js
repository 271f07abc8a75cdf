import { build } from 'vite';
import { siteConfig } from '../../vite.config.js';

/** The site that the server serves. Its rooms are at its own address, and the standalone files are in dist/ already. */
export default async function buildSite() {
  const config = siteConfig({ server: './', hasStandalone: false });
  await build({
    ...config,
    configFile: false,
    logLevel: 'warn',
    // Vite would take Lit's development build wherever NODE_ENV is not "production".
    resolve: { ...config.resolve, conditions: ['module', 'browser', 'production'] },
    build: { ...config.build, outDir: '../dist/site' },
  });
}
