import { ClientError, ServerError, type ClientConfig, type HttpRequestEvent } from '@sanity/client';
import { catchError, defer, finalize, of, retry, tap, throwError, timer } from 'rxjs';
import { publishedIdOf } from '../../domain/document-ids';
import { doneCommands, droppedCommands, track, type Command, type Obstacle } from './requests';

type RequestHandler = NonNullable<ClientConfig['_requestHandler']>;

const SAVE = /\/data\/(actions|mutate)\//;
const VERBS = ['publish', 'unpublish', 'discard', 'delete'] as const;
const LONGEST_PAUSE_MS = 3000;

export interface Patience {
  /** Whether signing in elsewhere lets this page carry on, as it does with a cookie of our own. */
  outlastsSignIn: boolean;
  pauseMs?: number;
}

/** What stands in a request's way for now. Anything else is a true refusal. */
function obstacleIn(error: unknown, isSave: boolean, patience: Patience): Obstacle | undefined {
  if (!(error instanceof ClientError || error instanceof ServerError)) return 'unreachable';
  const { statusCode } = error;
  if (statusCode === 401) return patience.outlastsSignIn ? 'signed-out' : undefined;
  // A query that breaks the server would do so every time, but typed words are worth the wait.
  const passing = [408, 429].includes(statusCode) || statusCode >= (isSave ? 500 : 502);
  return passing ? 'unreachable' : undefined;
}

/** The save arrived before, and only its answer was lost. */
function isRepeat(error: unknown): error is ClientError {
  const details = error instanceof ClientError && (error.details as { type?: string } | undefined);
  return Boolean(details && details.type === 'transactionAlreadyExistsError');
}

interface SaveBody {
  transactionId?: string;
  dryRun?: boolean;
  actions?: Partial<Record<'actionType' | 'publishedId' | 'draftId' | 'versionId', string>>[];
}

function commandIn(body: SaveBody | undefined, transactionId: string): Command | undefined {
  const { actionType, ...ids } = body?.actions?.[0] ?? {};
  const id = ids.publishedId ?? ids.draftId ?? ids.versionId;
  const publishedId = id && publishedIdOf(id);
  const verb = VERBS.find((each) => actionType?.endsWith(`.${each}`));
  return verb && !body?.dryRun ? { verb, publishedId, transactionId } : undefined;
}

// `randomUUID` is missing from a page served without TLS.
const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Tries each request for content until it is answered. One failed save makes Sanity's editor crash
 * and drop what was typed, and one failed query leaves a list in error for good. Every save carries
 * a transaction id, so a second try is never applied twice.
 */
export function patientRequests(patience: Patience): RequestHandler {
  const { pauseMs = 500 } = patience;
  return (request, send) => {
    if (!request.url.includes('/data/')) return send(request);
    const isSave = SAVE.test(request.url);
    const given = request.body as SaveBody | undefined;
    const transactionId = given?.transactionId ?? newId();
    const once = { ...request, body: isSave ? { ...given, transactionId } : given, maxRetries: 0 };

    return defer(() => {
      const command = commandIn(given, transactionId);
      const tracked = track({ isSave, command });
      let isAnswered = false;
      // The client's request cannot be subscribed to twice, so each try makes its own.
      return defer(() => send(once)).pipe(
        retry({
          delay(error: unknown, tries) {
            const obstacle = obstacleIn(error, isSave, patience);
            if (!obstacle) return throwError(() => error);
            tracked.heldUpBy(obstacle);
            return timer(Math.min(tries * pauseMs, LONGEST_PAUSE_MS));
          },
        }),
        catchError((error: unknown) => {
          if (!isRepeat(error)) throw error;
          const answer = { type: 'response', body: { transactionId, results: [] } };
          return of({ ...error.response, ...answer, statusCode: 200 } as HttpRequestEvent);
        }),
        tap({
          next({ type }) {
            if (type !== 'response') return;
            isAnswered = true;
            if (command) doneCommands.next(command);
          },
          unsubscribe: () => command && !isAnswered && droppedCommands.next(command),
        }),
        finalize(tracked.end),
      );
    });
  };
}
