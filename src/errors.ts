import type { RefusalCode } from './types.js';

/** The list may grow. An illegal move throws the code of its refusal. */
export type ErrorCode =
  | RefusalCode
  | 'bad-notation'
  | 'bad-option'
  | 'bad-tiles'
  | 'bad-setup'
  | 'bad-view'
  | 'bad-save'
  | 'bad-record'
  | 'bad-puzzle'
  | 'bad-set'
  | 'bad-result'
  | 'other-set'
  | 'unknown-version'
  | 'too-large'
  | 'nothing-to-undo'
  | 'round-not-over'
  | 'match-over'
  | 'bot-failed'
  | 'bad-source'
  | 'source-failed'
  | 'load-failed'
  | 'no-wasm'
  | 'old-browser'
  | RoomErrorCode;

/** What only play between devices can meet. */
export type RoomErrorCode =
  | 'no-room'
  | 'room-expired'
  | 'room-full'
  | 'bad-token'
  | 'no-seat'
  | 'not-started'
  | 'too-late'
  | 'other-version'
  | 'too-many'
  | 'offline'
  | 'not-saved'
  | 'bad-message';

/** The only thing that bad input throws. The `message` is English: translate by `code`. */
export class HexacodoError extends Error {
  override readonly name: string = 'HexacodoError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new HexacodoError(code, message);
}
