import type { QueryParams, SanityClient } from '@sanity/client';

interface Patience {
  timeout: number;
  /** Ends the request early. */
  stop?: AbortSignal;
}

/** One query with a deadline on the whole answer. The client's own timeout counts only silence. */
export async function ask<Result>(
  client: SanityClient,
  query: string,
  params: QueryParams,
  { timeout, stop }: Patience,
): Promise<Result> {
  stop?.throwIfAborted();
  const request = new AbortController();
  const abort = (): void => request.abort();
  const deadline = setTimeout(abort, timeout);
  stop?.addEventListener('abort', abort);
  try {
    const { signal } = request;
    const result = await client.fetch<Result | undefined>(query, params, { timeout, signal });
    // GROQ's "nothing" is null. No result at all is a proxy's error page, sent as a 200.
    if (result === undefined) throw new Error('The answer was not a query result');
    return result;
  } catch (error) {
    throw request.signal.aborted ? new Error(`No answer within ${timeout} ms`) : error;
  } finally {
    clearTimeout(deadline);
    stop?.removeEventListener('abort', abort);
  }
}

interface HttpFailure {
  statusCode?: number;
  response?: { headers?: Record<string, string | undefined> };
}

/** Whether the dataset is well, and refused only this query. */
export function isBadQuery(error: unknown): boolean {
  return [400, 413, 414].includes((error as HttpFailure).statusCode ?? 0);
}

/** The wait that a failed answer asked for, in milliseconds; 0 when it named none. */
export function retryAfter(error: unknown): number {
  const header = (error as HttpFailure).response?.headers?.['retry-after'] ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : 0;
}
