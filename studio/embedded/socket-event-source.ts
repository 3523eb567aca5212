import { leaveIfSignedOut } from './leave-if-signed-out';

const RECONNECT_MS = 1000;

interface Frame {
  event: string;
  id?: string;
  data: unknown;
}

/**
 * An EventSource carried over a WebSocket. One open document takes seven streams, and a browser
 * allows six HTTP/1.1 connections to a host: with real event streams, saving would queue for ever.
 */
export class SocketEventSource extends EventTarget {
  readonly CONNECTING = 0;
  readonly OPEN = 1;
  readonly CLOSED = 2;
  readyState: number = this.CONNECTING;
  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(readonly url: string) {
    super();
    this.#connect();
  }

  close(): void {
    this.readyState = this.CLOSED;
    clearTimeout(this.#retry);
    // One that is still connecting is closed when it opens, which spares a console warning.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.close();
  }

  #connect(): void {
    const socket = new WebSocket(this.url.replace(/^http/, 'ws'));
    this.#socket = socket;
    socket.onopen = () => {
      if (this.readyState === this.CLOSED) return socket.close();
      this.readyState = this.OPEN;
      this.dispatchEvent(new Event('open'));
    };
    socket.onmessage = (message: MessageEvent<string>) => {
      const { event, id, data } = JSON.parse(message.data) as Frame;
      this.dispatchEvent(new MessageEvent(event, { data: JSON.stringify(data), lastEventId: id }));
    };
    socket.onclose = () => {
      if (this.readyState === this.CLOSED) return;
      this.readyState = this.CONNECTING;
      this.#retry = setTimeout(() => this.#connect(), RECONNECT_MS);
      this.dispatchEvent(new Event('error'));
      void leaveIfSignedOut();
    };
  }
}
