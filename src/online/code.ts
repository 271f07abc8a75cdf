// A room's code is digits, which anyone can read aloud in any language and type on a number pad.
import { fail } from '../errors.js';
import { describe } from '../input.js';
import { cleanText } from '../notation/text.js';

const CODE_LENGTH = 8;

/** Reads a code as people type or paste it: in groups, or inside the link that invites them. */
export function readRoomCode(input: unknown): string {
  const text = cleanText(typeof input === 'number' ? String(input) : input, 'The code', 'no-room');
  const code = /[?&#;]room=(\d+)/i.exec(text)?.[1] ?? text.replace(/[\s.,_#-]/g, '');
  if (code.length !== CODE_LENGTH || /\D/.test(code)) {
    fail('no-room', `${describe(input)} is not a room's code, which has ${CODE_LENGTH} digits.`);
  }
  return code;
}

/** The code in two groups, for people to read. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}

/** The link that invites others. `site` ends with a slash. */
export function inviteUrl(site: string, code: string): string {
  return `${site}room.html?room=${code}`;
}
