import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { datasetFile } from '../../server/ops/backup/formats';
import { recordsFile } from '../../server/platform/storage/records';
import { withSqlite } from '../../server/platform/storage/sqlite';
import { ermc } from '../support/command';
import { emptyPlace, fingerprints, siteForTest, smallSite } from '../support/operations';
import { copySeeded } from '../support/site';

type Place = { folder: string; env: Record<string, string> };

/** Starts the real command, which must end at once with one line. Returns that line. */
async function refusal({ folder, env }: Place, settings = {}) {
  const ended = await ermc(folder, { PORT: '0', ...env, ...settings }, 'start');
  expect(ended).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  return ended.stderr;
}

describe('a start is refused in one line, and harms nothing', () => {
  it('on a taken port', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const PORT = `${(other.address() as AddressInfo).port}`;
    const place = await emptyPlace();

    expect(await refusal(place, { PORT })).toContain(`PORT ${PORT} is taken`);
    expect(existsSync(place.dataDir)).toBe(false);
  });

  it('when the data folder cannot be made', async () => {
    const place = await emptyPlace();
    await writeFile(place.dataDir, 'a file');
    expect(await refusal(place)).toContain(`DATA_DIR: cannot write to ${place.dataDir}`);
  });

  // Root can write to anything, and Windows has no such modes.
  it.runIf(process.getuid?.()).for(['.', 'records.db', 'dataset/assets'])(
    'when this user cannot write to data/%s',
    async (name) => {
      const place = await smallSite('kept');
      const before = await fingerprints(place.dataDir);
      const path = join(place.dataDir, name);
      await chmod(path, 0o500);
      onTestFinished(() => chmod(path, 0o700));

      expect(await refusal(place)).toContain(`DATA_DIR: cannot write to ${path}`);
      expect(await fingerprints(place.dataDir)).toEqual(before);
    },
  );

  it('beside a server on the same folder, which goes on working', async () => {
    const place = await emptyPlace();
    await copySeeded(place.dataDir);
    const first = await siteForTest(place.env);
    const upload = join(place.dataDir, 'dataset', 'incoming', 'under-way');
    await mkdir(upload);

    expect(await refusal(place)).toMatch(/is in use by process \d+/);
    expect(existsSync(upload)).toBe(true);
    expect(existsSync(join(place.dataDir, 'lock.json'))).toBe(true);
    await first.client.create({ _type: 'note' });

    const ready = await fetch(`${first.url}/readyz`);
    expect(await ready.json()).toMatchObject({ status: 'ready' });
    expect(ready.headers.get('cache-control')).toBe('no-store');
  });

  it.for([
    ['dataset', datasetFile],
    ['enquiries', recordsFile],
  ] as const)('when the %s data is from a newer version', async ([part, file]) => {
    const place = await smallSite('kept');
    await withSqlite(file(place.dataDir), (db) =>
      sql`replace into format_version values (${part}, 99)`.execute(db),
    );
    const before = await fingerprints(place.dataDir);

    expect(await refusal(place)).toContain(`The ${part} data is in format 99, from a newer`);
    expect(await fingerprints(place.dataDir)).toEqual(before);
  });

  it('when a database is damaged', async () => {
    const place = await emptyPlace();
    await mkdir(place.dataDir);
    await writeFile(recordsFile(place.dataDir), 'not a database'.repeat(100));
    const before = await fingerprints(place.dataDir);

    expect(await refusal(place)).toMatch(/records\.db is damaged.*ermc restore/);
    expect(await fingerprints(place.dataDir)).toEqual(before);
  });
});
