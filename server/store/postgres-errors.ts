import { unescape } from 'node:querystring';

/**
 * A copy of a driver's error that is safe to log. The original can hold the whole connection, with its password,
 * and the values of the row that failed.
 */
export function withoutSecrets(error: unknown, databaseUrl: string): Error {
  // A host name with several addresses fails once for each, and the error that joins them has no message.
  const { message, code } = (
    error instanceof AggregateError ? error.errors[0] : error
  ) as NodeJS.ErrnoException;
  const safe = passwordsIn(databaseUrl).reduce((text, password) => text.replaceAll(password, '***'), message);
  return Object.assign(new Error(safe), { code });
}

/** The password, as written and as decoded. It is found without parsing, because the URL may be malformed. */
function passwordsIn(databaseUrl: string): string[] {
  return [/\/\/[^:]*:(.+)@/, /[?&]password=([^&]+)/]
    .flatMap((pattern) => pattern.exec(databaseUrl)?.[1] ?? [])
    .flatMap((password) => [password, unescape(password)]);
}
