import { pino, type DestinationStream, type Logger } from 'pino';
import pretty from 'pino-pretty';

export type Log = Logger;

/**
 * pino would write every property of an error. The Sanity client hangs its request there, token
 * and all, and PostgreSQL's driver the row that it failed on.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: typeof error === 'string' ? error : undefined };
  }
  const described = pino.stdSerializers.err(error);
  const { type, message, stack } = described;
  return { type, message, stack, code: described.code as unknown };
}

/** Readable lines in a terminal; one JSON object a line anywhere else. */
function standardOutput(): DestinationStream {
  return process.stdout.isTTY
    ? pretty({ ignore: 'pid,hostname', singleLine: true, sync: true })
    : pino.destination({ sync: true });
}

export function createLog(level: string, output = standardOutput()): Log {
  return pino({ level, serializers: { err: describeError } }, output);
}
