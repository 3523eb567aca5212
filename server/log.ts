import { pino, type Logger } from 'pino';
import pretty from 'pino-pretty';

export type Log = Logger;

/** Readable lines in a terminal; one JSON object a line anywhere else. */
export function createLog(level: string): Log {
  return process.stdout.isTTY
    ? pino({ level }, pretty({ ignore: 'pid,hostname', singleLine: true, sync: true }))
    : pino({ level }, pino.destination({ sync: true }));
}
