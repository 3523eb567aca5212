import { identify } from '../http/caller';
import type { Services } from '../services';
import type { Call, Route, Channel } from '../http/route';
import { LIMITS } from '../limits';
import { listen } from './listen';
import { live } from '../query/live';

/** Listeners and live events as server-sent events, which is how @sanity/client asks for them. */
export function eventStreamRoutes(services: Services): Route[] {
  const route = (path: string, feed: typeof listen): Route => ({
    method: 'get',
    path,
    answer: (call) => {
      // The client may have gone while its sign-in was being checked.
      if (!call.req.socket.destroyed) feed(openEventStream(call, services), call, services);
    },
  });
  return [route('/data/listen/:dataset', listen), route('/data/live/events/:dataset', live)];
}

function openEventStream({ req, res, user }: Call, services: Services): Channel {
  res.writeHead(200, {
    'Content-Type': 'text/event-stream; charset=utf-8',
    // Compression and nginx would each hold events back to fill a buffer.
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
    Connection: 'close',
  });
  // An answer to HEAD has no first event to carry them.
  res.flushHeaders();
  const write = (text: string): void => {
    if (res.writableLength > LIMITS.unsentBytes) res.destroy();
    else if (!res.writableEnded) res.write(text);
  };
  // A client that has stopped reading would never let a polite end finish.
  const close = (): void => void (res.writableNeedDrain ? res.destroy() : res.end());

  const remove = services.connections.add({
    userId: user.id,
    isStillAllowed: async () => (await identify(req, services))?.id === user.id,
    heartbeat: () => write(':\n\n'),
    close,
  });
  res.on('close', remove);

  return {
    send: (event, data, id) =>
      write(`event: ${event}\n${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(data)}\n\n`),
    close,
    onClose: (listener) => res.on('close', listener),
  };
}
