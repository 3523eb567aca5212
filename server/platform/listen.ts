import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { Refusal } from './refusal';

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

/** Refuses a port before any data is opened, seeded or migrated for a start that cannot succeed. */
export async function checkPortIsFree(port: number, host: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, port, host);
  await once(probe.close(), 'close');
}

/** Where a browser on this machine finds the server. */
export function localAddress(host: string, port: number): string {
  const everywhere = host === '0.0.0.0' || host === '::';
  return `http://${everywhere ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
}
