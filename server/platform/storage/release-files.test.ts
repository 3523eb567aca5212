import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { folderForTest } from '../../../tests/support/dataset';
import { releaseClosedFiles } from './release-files';
import { withSqlite } from './sqlite';

it('really closes a closed database, which SQLite shows by removing its log', async () => {
  const folder = await folderForTest();
  await withSqlite(join(folder, 'a.db'), (db) => sql`create table note (id text)`.execute(db));
  await releaseClosedFiles();
  expect(await readdir(folder)).toEqual(['a.db']);
});
