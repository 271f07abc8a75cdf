// The command `hexacodo serve`.
import { networkInterfaces } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { DAY_MS, type RunningServer } from '../options.js';
import { startServer } from '../server.js';
import { openStore } from '../store/open.js';
import { isEveryInterface, lanAddresses, siteUrl } from './addresses.js';
import { greeting } from './greeting.js';
import { createLog } from './log.js';
import { readSettings, type Settings, USAGE } from './settings.js';
import { stopper, whenNpmEnds } from './shutdown.js';
import { holdsFile, siteHandler } from './site.js';
import { listenFailure, StartError } from './start-error.js';

/** The names of the scripts that hosts embed. The build fills them in. */
declare const STANDALONE: string[];

const DIST = dirname(dirname(fileURLToPath(import.meta.url)));
const PAGES = join(DIST, 'site');

function addressesForPhones({ host, publicUrl }: Settings): string[] {
  const addresses = isEveryInterface(host) ? lanAddresses(networkInterfaces()) : [host];
  if (addresses.length || publicUrl) return addresses;
  throw new StartError(
    'This computer is on no network, so --lan cannot work. Connect it to the Wi-Fi first.',
  );
}

async function start(settings: Settings, log: Logger): Promise<RunningServer> {
  const { host, dataDir, databaseUrl } = settings;
  if (!databaseUrl && (dataDir + sep).startsWith(PAGES + sep)) {
    throw new StartError(`DATA_DIR must lie outside ${PAGES}, whose files are served to everyone.`);
  }
  const lan = settings.lan ? addressesForPhones(settings) : undefined;
  const publicUrl = (port: number): string | undefined =>
    settings.publicUrl ?? (lan && siteUrl(lan[0]!, port));
  const store = await openStore({ databaseUrl, dataDir }).catch(({ message }: Error) => {
    throw new StartError(message);
  });
  const server = await startServer({
    store,
    log,
    host,
    port: settings.port,
    site: siteHandler({ pages: PAGES, scripts: DIST, scriptNames: STANDALONE }),
    publicUrl,
    proxies: settings.proxies,
    idleMs: settings.idleDays * DAY_MS,
  }).catch((error) => {
    throw listenFailure(error, host, settings.port);
  });
  const { port } = server;
  console.log(
    greeting({
      host,
      port,
      lan,
      publicUrl: publicUrl(port),
      keptIn: databaseUrl ? 'PostgreSQL' : dataDir,
      hasSite: holdsFile(PAGES, 'index.html'),
      hasColour: process.stdout.isTTY && !process.env.NO_COLOR,
    }),
  );
  return server;
}

async function run(): Promise<void> {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (!settings) return console.log(USAGE);
  // A log that cannot be written, as on a full disk, must not end the matches.
  process.stdout.on('error', () => undefined);
  const log = createLog(settings.logLevel, process.stdout);
  const starting = start(settings, log);
  const stop = stopper(async () => (await starting).close(), log, process.exit);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop(signal));
  whenNpmEnds(() => stop('npm has ended'));
  await starting;
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server has failed');
    process.exit(1);
  });
}

run().catch((error) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
});
