import { createHash, randomBytes, randomInt } from 'node:crypto';

const TOKEN_BYTES = 16;
const FIRST_CODE = 10_000_000;

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/** A token has too many random bits to be found from its hash, so it needs no salt and no slow hash. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Eight digits. The first is not 0, which would be lost wherever the code is taken for a number. */
export function newCode(): string {
  return String(randomInt(FIRST_CODE, FIRST_CODE * 10));
}
