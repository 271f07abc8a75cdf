// Tickets as links. The secrets are in the fragment, which a browser sends to no server.
import { readRoomCode } from '../../../src/online/code.js';
import type { Ticket } from './types.js';

export function secretsIn(link: string): Pick<Ticket, 'token' | 'ownerToken'> {
  const fields = new URLSearchParams(link.trim().split('#')[1]);
  const [token, ownerToken] = [fields.get('seat'), fields.get('owner')];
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
