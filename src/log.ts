import { destination, type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';

export type Log = Logger;

/**
 * What is safe to log of an error. Discord's errors also carry the request, with its token and files, and Prisma's
 * quote the query, with a game's secret, above the line that gives the cause.
 */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    message: error.message.trim().split('\n').at(-1),
    stack: error.stack?.match(/(?<=^ {4}at ).*/gm),
    ...(error.cause !== undefined && { cause: describe(error.cause) }),
  };
}

/** A log of JSON lines on standard error, unless told where. Pass an error as `err`. */
export const createLog = (level: Config['LOG_LEVEL'], stream?: DestinationStream): Log =>
  pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    stream ?? destination({ dest: process.stderr.fd, sync: true }),
  );
