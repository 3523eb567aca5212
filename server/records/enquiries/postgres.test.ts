import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import {
  anEnquiry,
  eventually,
  insertEnquiries,
  openTestEnquiries,
  startTestMailApi,
} from '../../../tests/support/enquiries';
import { createDatabase, describeOnPostgres } from '../../../tests/support/records';
import { Refusal } from '../../platform/refusal';
import { openRecords } from '../../platform/storage/records';

/** Stands between the site and PostgreSQL, so that a test can cut the line. */
async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  const server = createServer((client) => {
    if (relay.down) return void client.destroy();
    const database = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [client, database]) sockets.add(socket.on('error', () => {}));
    client.pipe(database).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const relay = {
    url: url.href,
    down: false,
    cut() {
      relay.down = true;
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}

describeOnPostgres('enquiries', () => {
  it('are shared by two instances, which mail each one once and share the rate limit', async () => {
    const api = await startTestMailApi((response) => setTimeout(() => response.end(), 20));
    const database = await createDatabase('PostgreSQL');
    const env = { MAIL_API_URL: api.url, ENQUIRY_RATE_LIMIT: '5' };
    const instances = await Promise.all([
      openTestEnquiries(database, env),
      openTestEnquiries({ ...database, records: await database.connect() }, env),
    ]);
    await insertEnquiries(instances[0].store, Array(300).fill({}));
    await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        instances[index % 2].enquiries.receive(anEnquiry({ message: `No. ${index}` })),
      ),
    );

    await eventually(async () => expect((await instances[0].enquiries.backlog()).waiting).toBe(0));
    const keys = api.received.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toHaveLength(305);
    expect(new Set(keys).size).toBe(305);
  });

  it('are refused while the database is down, and a success in that time is not lost', async () => {
    const database = await createDatabase('PostgreSQL');
    const relay = await startRelay(database.databaseUrl!);
    const records = await openRecords({ ...database, databaseUrl: relay.url });
    onTestFinished(() => records.destroy());
    const api = await startTestMailApi((response) => {
      relay.cut();
      response.end();
    });
    const { enquiries, rows } = await openTestEnquiries(
      { ...database, records },
      { MAIL_API_URL: api.url },
    );
    await enquiries.receive(anEnquiry());
    await eventually(() => expect(relay.down).toBe(true));

    await expect(enquiries.receive(anEnquiry({ city: '' }))).rejects.toThrow('could not be stored');

    relay.down = false;
    await eventually(async () => expect(await rows()).toMatchObject([{ delivery: 'delivered' }]));
    expect(api.received).toHaveLength(1);
  });

  it('cannot be opened at a wrong DATABASE_URL, and the refusal keeps its password back', async () => {
    const database = await createDatabase('PostgreSQL');
    const url = new URL(database.databaseUrl!);
    url.pathname = '/absent';
    url.password ||= 'secret';
    const refusal = await openRecords({ ...database, databaseUrl: url.href }).catch(
      (error) => error,
    );
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(/^DATABASE_URL: .*absent/);
    expect(refusal.message).not.toContain(`:${url.password}@`);
  });
});
