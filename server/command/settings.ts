// Reads the command line and the environment of `hexacodo serve`.
import { resolve } from 'node:path';
import { USUAL_IDLE_DAYS } from '../options.js';
import { StartError } from './start-error.js';

export interface Settings {
  lan: boolean;
  port: number;
  host: string;
  dataDir: string;
  /** The store checks it, with messages that leave out its password. */
  databaseUrl?: string;
  /** It ends with a slash. */
  publicUrl?: string;
  proxies: number;
  idleDays: number;
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

export const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';
const USUAL = { port: 8080, dataDir: 'hexacodo-data', idleDays: USUAL_IDLE_DAYS, logLevel: 'info' };
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const MAX_PORT = 65_535;
const MAX_PROXIES = 10;
const MAX_IDLE_DAYS = 3650;

export const USAGE = `Usage: hexacodo serve [--lan]

Serves the site, and rooms where each person plays on their own device.

Options:
  --lan            let phones on this network in, and print a QR code for them
  -h, --help

Environment:
  PORT             default ${USUAL.port}; with 0, the system chooses
  HOST             the address to listen on (default ${LOOPBACK}: this computer only)
  DATA_DIR         the folder of the SQLite file (default ./${USUAL.dataDir})
  DATABASE_URL     keep the rooms in PostgreSQL: postgres://user:password@host/name
  PUBLIC_URL       where people reach the site, for the links that invite them
  TRUSTED_PROXIES  how many reverse proxies stand before the server (default 0)
  IDLE_DAYS        a room expires after this many idle days (default ${USUAL.idleDays})
  LOG_LEVEL        ${LOG_LEVELS.join(', ')} (default ${USUAL.logLevel})`;

/** Returns nothing when the user asks for help. */
export function readSettings(args: string[], environment: Environment): Settings | undefined {
  if (args.includes('--help') || args.includes('-h')) return undefined;
  const unknown = args.find((arg) => arg !== '--lan');
  if (unknown !== undefined) {
    throw new StartError(`"${unknown}" is not an option. Use --lan, or --help for the other settings.`);
  }
  const lan = args.includes('--lan');
  // A variable that is set to nothing counts as not set, as in a file of settings with a blank line to fill in.
  const text = (name: string): string | undefined => environment[name]?.trim() || undefined;
  const whole = (name: string, least: number, most: number): number | undefined =>
    readWhole(name, text(name), least, most);
  return {
    lan,
    port: whole('PORT', 0, MAX_PORT) ?? USUAL.port,
    host: readHost(text('HOST'), lan),
    dataDir: resolve(text('DATA_DIR') ?? USUAL.dataDir),
    databaseUrl: text('DATABASE_URL'),
    publicUrl: readPublicUrl(text('PUBLIC_URL')),
    proxies: whole('TRUSTED_PROXIES', 0, MAX_PROXIES) ?? 0,
    idleDays: whole('IDLE_DAYS', 1, MAX_IDLE_DAYS) ?? USUAL.idleDays,
    logLevel: readLogLevel(text('LOG_LEVEL')),
  };
}

function refuse(name: string, wanted: string, text: string): never {
  throw new StartError(`${name} must be ${wanted}, not ${JSON.stringify(text)}.`);
}

function readWhole(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  return refuse(name, `a whole number from ${least} to ${most}`, text);
}

function readHost(text: string | undefined, lan: boolean): string {
  if (text === undefined) return lan ? EVERY_INTERFACE : LOOPBACK;
  const host = text.replace(/^\[(.*)\]$/, '$1');
  if (!/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f.:]*(%[\w.-]+)?)$/i.test(host)) {
    refuse('HOST', 'an address with no port, such as 127.0.0.1 or 0.0.0.0', text);
  }
  if (lan && /^(localhost|127\..*|::1)$/i.test(host)) {
    throw new StartError(`HOST=${text} lets only this computer in, so --lan cannot work. Unset HOST.`);
  }
  return host;
}

function readPublicUrl(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (/\/\/[^/]*@/.test(text)) throw new StartError('PUBLIC_URL must hold no user name or password.');
  const url = /^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.pathname.endsWith('.html')) {
    return refuse('PUBLIC_URL', "the address of the site's folder, such as https://play.example.org/", text);
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

function readLogLevel(text = USUAL.logLevel): string {
  const level = text.toLowerCase();
  return LOG_LEVELS.includes(level) ? level : refuse('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, text);
}
