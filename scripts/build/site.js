import { build } from 'vite';
import { siteConfig } from '../../vite.config.js';
import { PRODUCTION_CONDITIONS } from './bundle.js';

/** The site that the server serves. Its rooms are at its own address, and the standalone files are in dist/ already. */
export default async function buildSite() {
  const config = siteConfig({ server: './', hasStandalone: false });
  await build({
    ...config,
    configFile: false,
    logLevel: 'warn',
    resolve: { ...config.resolve, conditions: PRODUCTION_CONDITIONS },
    build: { ...config.build, outDir: '../dist/site' },
  });
}
