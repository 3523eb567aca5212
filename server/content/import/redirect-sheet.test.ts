import { afterEach, beforeEach, expect, test } from 'vitest';
import { revisions, scratchFolder, type Scratch } from '../../../tests/support/content';
import { startDataset, type TestDataset } from '../../../tests/support/dataset';
import { errorsIn } from '../problem';
import { importContent, type ImportOptions } from './import';

let scratch: Scratch;
let dataset: TestDataset;
beforeEach(
  async () => void ([scratch, dataset] = await Promise.all([scratchFolder(), startDataset()])),
);
afterEach(() => Promise.all([scratch.remove(), dataset.close()]));

const run = async (sheet: string | Buffer, options?: ImportOptions) =>
  importContent(dataset.client, await scratch.save('redirects.csv', sheet), options);
const stored = () => dataset.client.fetch('*[_type == "redirect"] | order(from){from, href}');

test("Excel's Unicode text is imported once, and a row that is left out is named", async () => {
  const rows = '\ufeffOur move\r\nOld\tNew\r\nermc.in/सेवाएँ\t/insights\r\n/blank\t\r\n';
  const sheet = Buffer.from(rows, 'utf16le');
  await run(sheet, { dryRun: true });
  expect(await stored()).toEqual([]);

  const { problems } = await run(sheet);
  expect(problems).toEqual([
    { level: 'warning', line: 4, message: 'Left out /blank: It has no new address.' },
  ]);
  expect(await stored()).toEqual([{ from: '/सेवाएँ', href: '/insights' }]);

  const before = await revisions(dataset.client);
  expect(errorsIn((await run(sheet)).problems)).toEqual([]);
  expect(await revisions(dataset.client)).toEqual(before);
});

test("a redirect of staff's own is changed only with --replace", async () => {
  const own = { from: '/Old/', href: '/search' };
  await dataset.client.create({ _type: 'redirect', ...own });
  const sheet = '/old,/insights\n/other,/insights\n';
  const other = { from: '/other', href: '/insights' };

  expect(errorsIn((await run(sheet)).problems)).toMatchObject([
    { line: 1, message: expect.stringMatching(/Today it leads to \/search\. Add --replace/) },
  ]);
  expect(await stored()).toEqual([own]);
  await run(sheet, { ifExists: 'keep' });
  expect(await stored()).toEqual([own, other]);
  await run(sheet, { ifExists: 'replace' });
  expect(await stored()).toEqual([{ ...own, href: '/insights' }, other]);
});
