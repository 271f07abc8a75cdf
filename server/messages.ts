// The schema of every message that a device may send.
import type { Wire } from 'hexacodo/online';
import * as v from 'valibot';
import { refuse } from './errors.js';
import { MAX_NAME } from './limits.js';

const PROTOCOL: Wire.Handshake['protocol'] = 1;
const MAX_MOVE_TEXT = 40;
const MAX_TOKEN_TEXT = 200;
/** Control characters would break a line, or turn the text around a name back to front. */
const SPACES_AND_CONTROLS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// The library's own error message would quote the token, which is a secret.
const token = v.pipe(v.string('It must be text'), v.maxLength(MAX_TOKEN_TEXT));
const randomId = v.pipe(token, v.regex(/^[\w-]{22,64}$/, 'It must be 22 to 64 letters or digits'));
const name = v.pipe(
  v.string(),
  v.transform((text) => text.replace(SPACES_AND_CONTROLS, ' ').trim()),
  v.maxLength(MAX_NAME, `A name may have at most ${MAX_NAME} characters`),
);
const ofDeal = v.strictObject({ deal: count });
const nothing = v.strictObject({});

const SCHEMAS = {
  // The engine checks the ranges, the rules and the tiles.
  create: v.strictObject({
    players: v.array(v.picklist(['human', 'easy', 'medium', 'expert'])),
    rounds: v.optional(v.number()),
    rules: v.optional(
      v.strictObject({
        contact: v.optional(v.picklist(['all', 'any'])),
        draw: v.optional(v.picklist(['forced', 'free'])),
        handSize: v.optional(v.number()),
        tiles: v.optional(v.array(v.any())),
      }),
    ),
    nextOpener: v.optional(v.picklist(['winner', 'rotate'])),
    deal: v.optional(v.picklist(['random', 'even'])),
    hints: v.optional(v.boolean()),
  }),
  join: v.strictObject({
    code: v.pipe(v.string(), v.regex(/^\d{8}$/, 'A code has 8 digits')),
    name: v.optional(name),
    claim: v.optional(randomId),
    token: v.optional(token),
  }),
  play: v.strictObject({
    deal: count,
    turn: count,
    move: v.pipe(v.string(), v.maxLength(MAX_MOVE_TEXT)),
    id: randomId,
  }),
  nextRound: ofDeal,
  end: ofDeal,
  rematch: ofDeal,
  giveToBot: v.strictObject({ seat: count, ownerToken: token }),
  takeBack: nothing,
  leave: nothing,
  refresh: nothing,
} satisfies { [Name in Wire.RequestName]: v.GenericSchema<unknown, Wire.Request<Name>> };

export type Message = {
  [Name in Wire.RequestName]: { name: Name; request: Wire.Request<Name> };
}[Wire.RequestName];

export function readMessage(name: unknown, request: unknown): Message {
  if (typeof name !== 'string' || !Object.hasOwn(SCHEMAS, name)) {
    refuse('bad-message', `No request has that name. Use one of: ${Object.keys(SCHEMAS).join(', ')}.`);
  }
  const result = v.safeParse(SCHEMAS[name as Wire.RequestName], request, { abortEarly: true });
  if (result.success) return { name, request: result.output } as Message;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const cause = issue.expected === 'never' ? 'There is no such field' : issue.message;
  // These hold what a person or a program chose. The rest are written by the client itself.
  const code = name === 'create' || field === 'name' ? 'bad-option' : 'bad-message';
  return refuse(code, `${field ? `"${field}" in "${name}"` : `"${name}"`} is wrong. ${cause}.`);
}

export function checkHandshake({ protocol }: Record<string, unknown>): void {
  if (protocol === PROTOCOL) return;
  const advice =
    typeof protocol === 'number' && protocol > PROTOCOL
      ? 'This client is newer: update the server.'
      : 'This client does not: reload the page, or update the package.';
  refuse('other-version', `The server speaks protocol ${PROTOCOL}. ${advice}`);
}
