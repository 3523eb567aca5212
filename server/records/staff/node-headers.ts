import type { IncomingMessage } from 'node:http';
import type { RequestHeaders } from '.';

export function headersOf({ headers }: IncomingMessage): RequestHeaders {
  return { get: (name) => headers[name]?.toString() ?? null };
}
