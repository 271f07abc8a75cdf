// Tickets as links. The secrets are in the fragment, which a browser sends to no server.
import { valuesIn } from '../../../src/notation/address.js';
import { readRoomCode } from '../../../src/online/code.js';
import type { Ticket } from './types.js';

/** The server's tokens have this many characters. */
const TOKEN_LENGTH = 22;

export function secretsIn(link: string): Pick<Ticket, 'token' | 'ownerToken'> {
  const fragment = link.slice(link.search(/#|%(?:25)*23|$/));
  const [token, ownerToken] = ['seat', 'owner'].map((name) => valuesIn(fragment, name, TOKEN_LENGTH)[0]);
  return { ...(token && { token }), ...(ownerToken && { ownerToken }) };
}

/** Reads a code, an invitation or a link to a seat. Throws `no-room` if the text has no code. */
export function readTicket(text: string): Ticket {
  return { code: readRoomCode(text), ...secretsIn(String(text)) };
}

/** The link that takes a place to another device. */
export function seatLink(invitation: string, { token, ownerToken }: Ticket): string {
  const secrets = new URLSearchParams({
    ...(token && { seat: token }),
    ...(ownerToken && { owner: ownerToken }),
  });
  return `${invitation}#${secrets}`;
}
