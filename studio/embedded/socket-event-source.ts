import { allSaved, isSaving } from '../connection/requests';

let asking = false;

/**
 * The Studio does not notice that a sign-in has ended, and would take edits that it can no longer
 * save. Reloading leads to the sign-in page, and from there back to the same document.
 * With a save waiting it stays, and the page asks for a sign-in in another tab.
 */
async function leaveIfSignedOut(): Promise<void> {
  if (asking) return;
  asking = true;
  try {
    const response = await fetch('/cms/v1/users/me');
    const signedOut = response.ok && !('id' in (await response.json()));
    if (signedOut && !isSaving()) return location.reload();
  } catch {
    // The server cannot be reached, and is asked again at the next try.
  }
  asking = false;
}

/** Longer than the second for which the Studio gathers keystrokes before it saves them. */
const RECONNECT_MS = 1500;
const PROBE_MS = 10_000;

interface Frame {
  event: string;
  id?: string;
  data: unknown;
}

/**
 * An EventSource carried over a WebSocket. One open document takes seven streams, and a browser
 * allows six HTTP/1.1 connections to a host: with real event streams, saving would queue for ever.
 *
 * A document's own stream resumes where it broke off, and the Studio is not told of the break: it
 * would lock the form under someone who is typing.
 */
export class SocketEventSource extends EventTarget {
  readonly CONNECTING = 0;
  readonly OPEN = 1;
  readonly CLOSED = 2;
  readyState: number = this.CONNECTING;
  #socket?: WebSocket;
  #hasOpened = false;
  #resumeFrom?: string;

  constructor(readonly url: string) {
    super();
    this.#connect();
  }

  close(): void {
    this.readyState = this.CLOSED;
    // One that is still connecting is closed when it opens, which spares a console warning.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.close();
  }

  #connect(): void {
    const address = new URL(this.url.replace(/^http/, 'ws'));
    const canResume = address.searchParams.get('enableResume') === 'true';
    if (this.#resumeFrom) address.searchParams.set('lastEventId', this.#resumeFrom);
    const socket = new WebSocket(address);
    this.#socket = socket;
    let probe: ReturnType<typeof setInterval> | undefined;

    socket.onopen = () => {
      if (this.readyState === this.CLOSED) return socket.close();
      this.readyState = this.OPEN;
      this.#hasOpened = true;
      // The server may give up while the network is away. A browser learns that only by writing.
      probe = setInterval(() => socket.readyState === socket.OPEN && socket.send(''), PROBE_MS);
      this.dispatchEvent(new Event('open'));
    };
    socket.onmessage = (message: MessageEvent<string>) => {
      const { event, id, data } = JSON.parse(message.data) as Frame;
      if (event === 'reset') {
        this.#resumeFrom = undefined;
        socket.onmessage = null;
        return socket.close();
      }
      if (canResume && id) this.#resumeFrom = id;
      this.dispatchEvent(new MessageEvent(event, { data: JSON.stringify(data), lastEventId: id }));
    };
    socket.onclose = () => {
      clearInterval(probe);
      if (this.readyState === this.CLOSED) return;
      this.readyState = this.CONNECTING;
      setTimeout(() => void this.#reconnect(), RECONNECT_MS);
      // A list whose first news is an error gives up for good.
      if (this.#hasOpened && !this.#resumeFrom) this.dispatchEvent(new Event('error'));
    };
  }

  async #reconnect(): Promise<void> {
    // A fresh start makes the Studio show the stored document, so that must have every word.
    if (!this.#resumeFrom) await allSaved();
    if (this.readyState === this.CLOSED) return;
    void leaveIfSignedOut();
    this.#connect();
  }
}
