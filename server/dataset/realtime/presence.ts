import { z } from 'zod';
import { LIMITS } from '../limits';
import { checkShape } from '../writes/checks';
import { randomId } from '../writes/write';

const HEARTBEAT = '♥';

const request = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: z
    .object({
      session: z.string().optional(),
      subscription: z.string().optional(),
      subscriptionId: z.string().optional(),
      data: z.looseObject({ sessionId: z.string() }).optional(),
    })
    .default({}),
});

export interface Member {
  receive(text: string): void;
  heartbeat(): void;
  leave(): void;
}

interface Seat {
  send: (text: string) => void;
  subscription?: string;
  session?: string;
}

/** Tells each open Studio who else is in which field. It speaks JSON-RPC, and stores nothing. */
export class Presence {
  readonly #seats = new Set<Seat>();

  join(userId: string, send: Seat['send']): Member {
    const seat: Seat = { send };
    this.#seats.add(seat);
    const reply = (fields: object): void => send(JSON.stringify({ jsonrpc: '2.0', ...fields }));
    send(HEARTBEAT);

    return {
      receive: (text) => {
        if (text === HEARTBEAT) return;
        const call = readRequest(text);
        if (!call) return reply({ id: null, error: { code: -32600, message: 'Invalid request' } });
        const result = this.#perform(call, seat, userId);
        const unknown = { code: -32601, message: `Unknown method "${call.method}"` };
        reply({ id: call.id, ...(result ? { result } : { error: unknown }) });
      },
      heartbeat: () => send(HEARTBEAT),
      leave: () => {
        this.#seats.delete(seat);
        if (seat.session)
          this.#broadcast({ type: 'disconnect', i: userId, m: { session: seat.session } });
      },
    };
  }

  #perform({ method, params }: z.infer<typeof request>, seat: Seat, i: string): string | boolean {
    switch (method) {
      case 'presence_subscribe':
        return (seat.subscription = randomId());
      case 'presence_unsubscribe':
        // A quick resubscription can overtake the end of the subscription before it.
        if (
          (params.subscriptionId ?? params.subscription ?? seat.subscription) === seat.subscription
        )
          seat.subscription = undefined;
        return true;
      case 'presence_rollcall':
        this.#broadcast({ type: 'rollCall', i, session: params.session });
        return true;
      case 'presence_announce':
        seat.session = params.data?.sessionId;
        if (params.data) this.#broadcast({ type: 'state', i, m: params.data });
        return true;
      case 'presence_disconnect':
        seat.session = undefined;
        this.#broadcast({ type: 'disconnect', i, m: { session: params.session } });
        return true;
      default:
        // The socket was admitted as it opened, so there is nothing left to authorise.
        return method === 'authorization';
    }
  }

  #broadcast(result: object): void {
    for (const { send, subscription } of this.#seats) {
      if (!subscription) continue;
      const params = { subscription, result };
      send(JSON.stringify({ jsonrpc: '2.0', method: 'presence_subscription', params }));
    }
  }
}

function readRequest(text: string): z.infer<typeof request> | undefined {
  try {
    const call: unknown = JSON.parse(text);
    checkShape(call, 'The message', LIMITS.documentDepth);
    return request.parse(call);
  } catch {
    return undefined;
  }
}
