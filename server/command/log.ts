import { type DestinationStream, type Logger, pino } from 'pino';

/** Nothing logs these on purpose. They are masked in case an error carries one. */
const SECRET_FIELDS = ['token', 'ownerToken', 'password', 'connectionString', 'databaseUrl'];

/** One line of JSON for each event. */
export function createLog(level: string, output: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    },
    output,
  );
}
