import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pino } from 'pino';
import { listAutomatic } from '../../server/ops/backup/automatic';
import { prepareRecords } from '../../server/ops/backup/before-upgrade';
import { isAnyOlder, storedVersions } from '../../server/ops/backup/formats';
import { lockDataFolder } from '../../server/platform/storage/data-folder';
import { restoreBackup } from '../../server/ops/backup/restore';
import { aPdf } from '../support/cv-files';
import { eventually, startTestMailApi } from '../support/enquiries';
import { emptyPlace, enquiriesIn, signIn, siteForTest } from '../support/operations';
import { describeOnPostgres } from '../support/records';
import { TOKEN } from '../support/site';

const FOLDER = 'tests/fixtures/data-format-1';
const BACKUP = 'tests/fixtures/backup-format-1.tar.gz';

// Never change these files to make a test pass: sites out there hold the same. Add a migration.
describe('data in format 1', () => {
  it('opens whole: content, history, assets, staff, enquiries, CVs and unsent mail', async () => {
    const place = await emptyPlace();
    await cp(FOLDER, place.dataDir, { recursive: true });
    const mail = await startTestMailApi();
    const { url, client } = await siteForTest({
      ...place.env,
      ADMIN_EMAIL: '',
      ADMIN_PASSWORD: '',
      RETENTION_MONTHS: '1200',
      MAIL_API_URL: mail.url,
      ENQUIRY_TO: 'desk@example.com',
    });
    const get = (path: string, headers = {}) => fetch(new URL(path, url), { headers });
    const read = async (path: string, headers = {}) => (await get(path, headers)).text();

    expect(await read('/services/water-audit')).toContain('Water and effluent audit');
    expect(
      await client.fetch('*[_type == "service"].title', {}, { perspective: 'drafts' }),
    ).toEqual(['Water, effluent and sludge audit']);

    const history = '/cms/v1/data/history/production';
    const token = { authorization: `Bearer ${TOKEN}` };
    const changes = await read(`${history}/transactions/service-audit?excludeContent=true`, token);
    const first = JSON.parse(changes.split('\n')[0]).id;
    expect(await read(`${history}/documents/service-audit?revision=${first}`, token)).toContain(
      '"Water audit"',
    );

    const [picture, file] = await client.fetch('*[defined(sha1hash)] | order(_type desc).url');
    expect((await get(`${picture}?w=4&fm=webp`)).headers.get('content-type')).toBe('image/webp');
    expect(await read(file)).toBe('Our brochure.\n');

    const staff = await signIn(url);
    expect(await read('/staff/people', staff)).toContain('editor@example.com');
    const [application, enquiry] = await enquiriesIn(place).then((rows) =>
      rows.sort((a, b) => a.kind.localeCompare(b.kind)),
    );
    expect(enquiry.status).toBe('contacted');
    expect(await read(`/staff/inbox/${enquiry.id}`, staff)).toMatch(/नमूना आगंतुक[^]*Called back\./);
    const cv = await get(`/staff/inbox/${application.id}/cv`, staff);
    expect(Buffer.from(await cv.arrayBuffer())).toEqual(aPdf());

    await eventually(() => expect(mail.received).toHaveLength(2));
    expect(await readdir(join(place.dataDir, 'mail'))).toHaveLength(2);
  });

  it('is migrated whole by a staff command, and not at all under the site that wrote it', async () => {
    const place = await emptyPlace();
    await cp(FOLDER, place.dataDir, { recursive: true });
    const prepare = () => prepareRecords(place, pino({ level: 'silent' }));

    const running = lockDataFolder(place.dataDir);
    await expect(prepare()).rejects.toThrow('Restart the site first');
    running.release();
    expect(await storedVersions(place)).toEqual({ dataset: 1, enquiries: 1, staff: 1 });

    await prepare();
    await prepare();
    expect(isAnyOlder(await storedVersions(place))).toBe(false);
    expect(await listAutomatic(place.dataDir)).toHaveLength(1);
  });

  it('restores from its backup', async () => {
    expect(await restoreBackup(await emptyPlace(), BACKUP)).toMatchObject({
      hasContent: true,
      enquiries: 2,
      cvs: 1,
      staff: 2,
    });
  });
});

describeOnPostgres('data in format 1', () => {
  it('restores from its backup, and can be worked on', async () => {
    const place = await emptyPlace('PostgreSQL');
    await restoreBackup(place, BACKUP);
    const { url } = await siteForTest({ ...place.env, RETENTION_MONTHS: '1200' });
    const headers = await signIn(url);
    const { id, reference } = (await enquiriesIn(place)).find(({ kind }) => kind === 'enquiry')!;

    const found = await fetch(`${url}/staff/inbox?q=${reference}`, { headers });
    expect(await found.text()).toContain(`/staff/inbox/${id}`);
    const body = new URLSearchParams({ status: 'won' });
    await fetch(`${url}/staff/inbox/${id}`, { method: 'POST', body, headers });
    expect(await enquiriesIn(place)).toContainEqual(
      expect.objectContaining({ id, status: 'won', source: '' }),
    );
  });
});
