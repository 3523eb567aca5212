import { once } from 'node:events';
import { vi } from 'vitest';
import { WebSocket } from 'ws';
import type { DatasetAccess, DatasetUser } from '../../server/dataset';

const OWN_ORIGIN = 'https://site.example';

const PEOPLE: DatasetUser[] = [
  { id: 'admin', name: 'The Admin', email: 'admin@example.com', role: 'administrator' },
  { id: 'editor', name: 'The Editor', email: 'editor@example.com', role: 'editor' },
];

/** What a browser on our own origin sends once that person has signed in. */
export const signedInAs = (id: string) => ({ cookie: `user=${id}`, origin: OWN_ORIGIN });

/** Two people, each signed in by a cookie that holds their id, until they sign out. */
export function staffAccess(overrides: Partial<DatasetAccess> = {}): DatasetAccess {
  const signedOut = new Set<string | undefined>();
  return {
    identify: async ({ headers: { cookie } }) =>
      PEOPLE.find(({ id }) => cookie === `user=${id}` && !signedOut.has(cookie)),
    findUsers: async (ids) => PEOPLE.filter(({ id }) => ids.includes(id)),
    signOut: async ({ headers }) => void signedOut.add(headers.cookie),
    isOwnOrigin: ({ headers }) => headers.origin === OWN_ORIGIN,
    ...overrides,
  };
}

/** Opens a WebSocket, and gathers its JSON frames. Rejects with the status if it is refused. */
export async function openSocket(url: string, headers: Record<string, string>) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  const frames: ReturnType<typeof JSON.parse>[] = [];
  socket.on('message', (data) => {
    if (String(data).startsWith('{')) frames.push(JSON.parse(String(data)));
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return { socket, frames, closed };
}

/** Waits as long as a busy machine may need for `check` to stop throwing. */
export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 5 });
