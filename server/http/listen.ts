import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../refusal';

/** How long a stop waits for requests in flight. */
const GRACE_MS = 15_000;

/** Starts listening and gives the port, which the system chooses when it is 0. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Refusal(`PORT ${port} is taken by another program.`);
    if (code === 'EACCES') throw new Refusal(`PORT ${port} needs rights that this user lacks.`);
    throw new Refusal(`HOST ${host} is not an address of this machine (${code}).`);
  }
  return (server.address() as AddressInfo).port;
}

/** Stops taking connections, and lets the requests in flight finish. */
export async function drain(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  // A kept-alive connection turns idle only when its request has been answered.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Where a browser on this machine finds the server. */
export function localAddress(host: string, port: number): string {
  const everywhere = host === '0.0.0.0' || host === '::';
  return `http://${everywhere ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
}
