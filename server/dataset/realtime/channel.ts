/** One client's stream of events, over server-sent events or a WebSocket. */
export interface Channel {
  send(event: string, data: unknown, id?: string): void;
  close(): void;
  onClose(listener: () => void): void;
}
