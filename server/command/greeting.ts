// What the command prints for people, once it listens. Everything else that it prints is a line of the log.
import { encode } from 'uqr';
import { siteUrl } from './addresses.js';

/** A scanner needs four light squares all round. */
const QUIET_ZONE = 4;
const BLACK_ON_WHITE = '\x1b[38;5;16;48;5;231m';
const RESET = '\x1b[0m';
/** Each character is two squares, one above the other. The upper one counts for 1, and the lower for 2. */
const BLOCKS = ' ▀▄█';

export interface Greeting {
  host: string;
  port: number;
  publicUrl?: string;
  /** With `--lan`: the addresses that phones may reach, the likeliest first. */
  lan?: string[];
  /** Where the rooms are kept, in words. */
  keptIn: string;
  hasSite: boolean;
  hasColour: boolean;
}

/** Without colour it draws the light squares, because most terminals write light on dark. */
export function terminalQr(text: string, hasColour: boolean): string {
  const { data } = encode(text, { border: QUIET_ZONE });
  const ink = (y: number, x: number): number => Number((data[y]?.[x] ?? false) === hasColour);
  const lines = [];
  for (let y = 0; y < data.length; y += 2) {
    const line = data.map((_, x) => BLOCKS[ink(y, x) + 2 * ink(y + 1, x)]).join('');
    lines.push(hasColour ? BLACK_ON_WHITE + line + RESET : line);
  }
  return lines.join('\n');
}

export function greeting({ host, port, publicUrl, lan, keptIn, hasSite, hasColour }: Greeting): string {
  const lines = [`Hexacodo is at ${siteUrl(host, port)}`, `Rooms are kept in ${keptIn}.`];
  if (!hasSite) lines.push('No site is built, so only the rooms are served. To build it: npm run build');
  if (lan && publicUrl) {
    const page = `${publicUrl}room.html`;
    lines.push(
      '',
      `On a phone on the same network, scan this code or open ${page}`,
      terminalQr(page, hasColour),
    );
    const others = lan.map((address) => siteUrl(address, port)).filter((url) => url !== publicUrl);
    if (others.length) lines.push(`If that fails, start again with PUBLIC_URL set to ${others.join(' or ')}`);
  } else if (publicUrl) {
    lines.push(`Invitations lead to ${publicUrl}`);
  } else if (host.startsWith('127.')) {
    lines.push(
      'Only this computer can reach it. To let phones in, add --lan (with npm: npm run serve -- --lan).',
    );
  }
  return lines.join('\n');
}
