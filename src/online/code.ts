// A room's code is digits, which anyone can read aloud in any language and type on a number pad.
import { fail } from '../errors.js';
import { describe } from '../input.js';
import { valuesIn } from '../notation/address.js';
import { withoutMarkup } from '../notation/markup.js';
import { readText } from '../notation/text.js';

const CODE_LENGTH = 8;
const SEPARATORS = /[ .,_#-]/g;
/** The only digits of a text that is no address. No letter touches them. */
const IN_SENTENCE = /^(?:[^\d=/]*[^\da-z=/])?(\d(?:[ .,_#-]*\d)*)(?![\da-z])[^\d=/]*$/i;

/** Reads a code as people type or paste it: in groups, in a sentence, or inside the link that invites them. */
export function readRoomCode(input: unknown): string {
  const text = readText(typeof input === 'number' ? String(input) : input, 'The code', 'no-room');
  const linked = valuesIn(text, 'room', CODE_LENGTH);
  const [code = '', other] = new Set(linked.length ? linked : [IN_SENTENCE.exec(withoutMarkup(text))?.[1]]);
  if (other !== undefined)
    fail('no-room', `The text holds both ${describe(code)} and ${describe(other)}: give one code only.`);
  const digits = code.replace(SEPARATORS, '');
  if (digits.length !== CODE_LENGTH || /\D/.test(digits)) {
    // A link to a seat holds a secret, which an error must not pass on.
    fail('no-room', `${describe(linked[0] ?? input)} is not a room's code, which has ${CODE_LENGTH} digits.`);
  }
  return digits;
}

/** The code in two groups, for people to read. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}

/** The link that invites others. `site` ends with a slash. */
export function inviteUrl(site: string, code: string): string {
  return `${site}room.html?room=${code}`;
}
