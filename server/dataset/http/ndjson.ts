import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';

/** Sends one JSON value a line, no faster than the client reads. */
export async function sendLines(res: Response, values: Iterable<unknown>): Promise<void> {
  function* lines(): Generator<string> {
    for (const value of values) yield `${JSON.stringify(value)}\n`;
  }
  res.type('application/x-ndjson; charset=utf-8');
  await pipeline(Readable.from(lines()), res);
}
