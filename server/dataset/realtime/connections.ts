import { giveWay } from '../../platform/give-way';
import type { Log } from '../../platform/log';

/** Well inside the 45 seconds after which @sanity/client gives up on a silent stream. */
const HEARTBEAT_MS = 20_000;
/** Another process, such as the command line, cannot say that it has shut someone out. */
const SWEEP_MS = 1000;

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
  readonly #sweeper = setInterval(() => void this.#sweep(), SWEEP_MS).unref();
  #isSweeping = false;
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
    clearInterval(this.#sweeper);
    for (const connection of this.#open) connection.close();
  }

  async #sweep(): Promise<void> {
    if (this.#isSweeping) return;
    this.#isSweeping = true;
    for (const connection of this.#open) {
      // The next heartbeat meets the same failure, and reports it.
      if (!(await connection.isStillAllowed().catch(() => true))) connection.close();
      await giveWay();
    }
    this.#isSweeping = false;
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
