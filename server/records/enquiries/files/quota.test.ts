import { expect, it } from 'vitest';
import { aPdf } from '../../../../tests/support/cv-files';
import {
  anApplication,
  anEnquiry,
  eventually,
  openTestEnquiries,
  startTestMailApi,
} from '../../../../tests/support/enquiries';
import { describeOnBothDatabases } from '../../../../tests/support/records';

describeOnBothDatabases('a job application', (database) => {
  it('keeps the CV byte for byte, and mails staff a link to it and not the file', async () => {
    const api = await startTestMailApi();
    const { enquiries, inbox, rows } = await openTestEnquiries(await database(), {
      MAIL_API_URL: api.url,
    });
    const application = anApplication();
    await enquiries.receiveApplication(application);

    const [{ id }] = await rows();
    expect(Buffer.from((await inbox.cv(id))!.bytes)).toEqual(application.cv.bytes);
    await eventually(() => expect(api.received).toHaveLength(1));
    expect(api.received[0].body).toMatchObject({
      subject: 'Application: Laboratory Analyst',
      messsage: `The CV is in the inbox: https://firm.example/staff/inbox/${id}`,
    });
  });

  it('is stored once when repeated, and again when the CV is corrected', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    for (const size of [900, 900, 901]) {
      await enquiries.receiveApplication(anApplication({ bytes: aPdf(size) }));
    }
    expect(await rows()).toHaveLength(2);
  });

  it('is turned away whole when CVs have used their quota, while enquiries go on', async () => {
    const { enquiries, inbox, rows } = await openTestEnquiries(await database(), {
      CV_QUOTA_MB: '1',
    });
    const receipts = await Promise.all(
      [1, 2, 3, 4].map((host) =>
        enquiries.receiveApplication({
          ...anApplication({ bytes: aPdf(400_000 + host) }),
          address: `203.0.113.${host}`,
        }),
      ),
    );

    const outcomes = receipts.map(({ outcome }) => outcome).sort();
    expect(outcomes).toEqual(['no-room', 'no-room', 'stored', 'stored']);
    expect(await rows()).toHaveLength(2);
    expect((await inbox.page({})).cvsFull).toBe(true);
    expect(await enquiries.receive(anEnquiry())).toMatchObject({ outcome: 'stored' });
  });
});

describeOnBothDatabases("a form's files", (database) => {
  const aFile = (bytes: Buffer) => ({ question: 'The notice', fileName: 'notice.pdf', bytes });

  it('share the quota with CVs, and are stored with their enquiry or not at all', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database(), { CV_QUOTA_MB: '1' });
    const send = (...files: Buffer[]) => enquiries.receiveWithFiles(anEnquiry(), files.map(aFile));
    const apply = (size: number) =>
      enquiries.receiveApplication(anApplication({ bytes: aPdf(size) }));
    await apply(400_000);

    expect(await send(aPdf(400_000), aPdf(400_000))).toEqual({ outcome: 'no-room' });
    expect(await send(aPdf(), Buffer.from('MZ'))).toEqual({
      outcome: 'file-refused',
      index: 1,
      fault: 'unknown-type',
    });
    expect(await rows()).toHaveLength(1);

    const stored = await send(aPdf(400_000));
    expect(await send(aPdf(400_000))).toEqual(stored);
    expect(await rows()).toHaveLength(2);
    expect(await apply(400_001)).toEqual({ outcome: 'no-room' });
  });
});
