import { type ErrorCode, HexacodoError } from 'hexacodo';

/** Refuses a request. The device is sent the code and the message. */
export function refuse(code: ErrorCode, message: string): never {
  throw new HexacodoError(code, message);
}
