import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { datasetForTest, folderForTest } from '../../../tests/support/dataset';
import { snapshotDataset } from '../snapshot';
import { openDatabase } from './database';

describe('the store', () => {
  it('keeps every acknowledged transaction, whole, through kill -9', async () => {
    const dir = await folderForTest();
    const writer = fork('tests/support/dataset-writer.ts', [dir], {
      execArgv: ['--import', 'tsx'],
    });
    onTestFinished(() => void writer.kill('SIGKILL'));
    let acknowledged = 0;
    writer.on('message', (count: number) => (acknowledged = count));
    for await (const [count] of on(writer, 'message')) if (count >= 25) break;
    writer.kill('SIGKILL');
    await once(writer, 'close');

    const { client } = await datasetForTest({ dir });
    const [left, right] = await client.fetch('*.count');
    expect(left).toBeGreaterThanOrEqual(acknowledged);
    expect(right).toBe(left);
  });

  it('answers 503 and shows nothing new when the disk refuses a write', async () => {
    const { client, dir } = await datasetForTest({ log: pino({ level: 'silent' }) });
    const db = await openDatabase(dir);
    onTestFinished(() => db.destroy());
    await sql`create trigger full before insert on history begin select raise(abort, 'full'); end`.execute(
      db,
    );

    const create = () => client.create({ _id: 'a', _type: 'note' });
    await expect(create()).rejects.toMatchObject({ statusCode: 503 });
    expect(await client.fetch('*')).toEqual([]);
    expect(await db.selectFrom('documents').selectAll().execute()).toEqual([]);

    await sql`drop trigger full`.execute(db);
    await expect(create()).resolves.toMatchObject({ _id: 'a' });
  });

  it('does not fail a stored write because a listener threw', async () => {
    const { client, dataset } = await datasetForTest({ log: pino({ level: 'silent' }) });
    dataset.onPublishedChange(() => expect.unreachable());
    await expect(client.create({ _id: 'a', _type: 'note' })).resolves.toMatchObject({ _id: 'a' });
  });

  it('takes a snapshot under load in which every asset has its file', async () => {
    const { client, dir } = await datasetForTest();
    const copy = join(await folderForTest(), 'copy');
    const upload = (text: string) => client.assets.upload('file', Buffer.from(text));
    await upload('kept');

    let isCopied = false;
    const churn = async (name: string) => {
      for (let n = 0; !isCopied; n++) await client.delete((await upload(name + n))._id);
    };
    const load = Promise.all(['a', 'b', 'c'].map(churn));
    await upload('kept too');
    expect(await snapshotDataset(dir, copy)).toEqual([]);
    isCopied = true;
    await load;

    const restored = await datasetForTest({ dir: copy });
    const urls: string[] = await restored.client.fetch('*.url');
    const responses = await Promise.all(urls.map((url) => fetch(url)));
    expect(responses.filter(({ ok }) => !ok)).toEqual([]);
    const texts = await Promise.all(responses.map((response) => response.text()));
    expect(texts).toEqual(expect.arrayContaining(['kept', 'kept too']));
  });
});
