import type { Log } from '../../platform/log';

/** Well inside the 45 seconds after which @sanity/client gives up on a silent stream. */
const HEARTBEAT_MS = 20_000;

export interface Connection {
  userId: string;
  /** Whether the cookie or token that opened it would still be accepted. */
  isStillAllowed(): Promise<boolean>;
  heartbeat(): void;
  close(): void;
}

/** The open streams and sockets, which last no longer than the sign-in that opened them. */
export class Connections {
  readonly #open = new Set<Connection>();
  readonly #timer = setInterval(() => this.#tend(), HEARTBEAT_MS).unref();
  #closed = false;

  constructor(private readonly log: Log) {}

  /** Returns the function to call when the connection has ended. */
  add(connection: Connection): () => void {
    if (this.#closed) connection.close();
    else this.#open.add(connection);
    return () => void this.#open.delete(connection);
  }

  disconnect(userId: string): void {
    for (const connection of this.#open) if (connection.userId === userId) connection.close();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    for (const connection of this.#open) connection.close();
  }

  #tend(): void {
    for (const connection of this.#open) {
      connection
        .isStillAllowed()
        .then((isAllowed) => (isAllowed ? connection.heartbeat() : connection.close()))
        .catch((err: unknown) => this.log.warn({ err }, 'Could not check a sign-in'));
    }
  }
}
