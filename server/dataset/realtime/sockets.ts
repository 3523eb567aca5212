import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { notFound } from '../api-error';
import { admit, checkProject, identify, MOUNT_PATH } from '../http/caller';
import { asApiError } from '../http/failures';
import type { Services } from '../services';
import type { Caller, Channel } from '../http/route';
import { LIMITS } from '../limits';
import { listen } from './listen';
import { live } from '../query/live';
import { Presence } from './presence';

const PATH = new RegExp(
  `^${MOUNT_PATH}/v[^/]+/(data/listen|data/live/events|socket)/([^/?]+)(\\?|$)`,
);

export type Upgrade = (req: IncomingMessage, socket: Duplex, head: Buffer) => void;

/**
 * Presence, and the event streams again as WebSockets: one open document takes seven listeners,
 * and a browser allows six HTTP/1.1 connections to a host.
 */
export function createUpgrade(services: Services): Upgrade {
  const server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.socketMessageBytes });
  const presence = new Presence();

  function serve(ws: WebSocket, req: IncomingMessage, caller: Caller, endpoint: string): void {
    const userId = caller.user.id;
    const send = (text: string): void =>
      ws.bufferedAmount > LIMITS.unsentBytes ? ws.terminate() : ws.send(text);
    const member = endpoint === 'socket' ? presence.join(userId, send) : undefined;

    let hasAnswered = true;
    const remove = services.connections.add({
      userId,
      isStillAllowed: async () => (await identify(req, services))?.id === userId,
      heartbeat: () => {
        if (!hasAnswered) return ws.terminate();
        hasAnswered = false;
        ws.ping();
        member?.heartbeat();
      },
      close: () => ws.terminate(),
    });
    ws.on('pong', () => (hasAnswered = true));
    ws.on('error', () => ws.terminate());
    ws.on('close', remove);

    if (member) {
      ws.on('message', (data: Buffer) => member.receive(data.toString()));
      ws.on('close', () => member.leave());
      return;
    }
    const channel: Channel = {
      send: (event, data, id) => send(JSON.stringify({ event, id, data })),
      close: () => ws.close(),
      onClose: (listener) => ws.on('close', listener),
    };
    (endpoint === 'data/listen' ? listen : live)(channel, caller, services);
  }

  async function accept(req: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const caller = await admit(req, services);
    const [, endpoint, dataset] = PATH.exec(req.url ?? '') ?? [];
    if (!endpoint) throw notFound('There is no WebSocket at this address.');
    checkProject({ dataset }, services.project);
    server.handleUpgrade(req, socket, head, (ws) => serve(ws, req, caller, endpoint));
  }

  return (req, socket, head) => {
    // Node hands over the socket with no error listener, and a reset would end the process.
    socket.on('error', () => socket.destroy());
    accept(req, socket, head).catch((error: unknown) => {
      const { status } = asApiError(error, services.log);
      const refusal = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
      socket.end(refusal, () => socket.destroy());
    });
  };
}
