import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aPdf } from '../../../tests/support/cv-files';
import { readUpload as read } from './read-upload.server';

const MEGABYTE = 1024 * 1024;
const readUpload = (request: Request) =>
  read(request, [{ name: 'cv', kind: 'file', maxBytes: 5 * MEGABYTE }]);
const post = (init: RequestInit) => new Request('http://127.0.0.1/', { method: 'POST', ...init });

function formWith(cv: Buffer, fileName = 'बायोडाटा.pdf') {
  const form = new FormData();
  form.set('name', 'प्रिया शर्मा');
  form.set('cv', new File([cv], fileName));
  form.set('message', 'After the file');
  return form;
}

it('reads the fields and the file, with names in any script', async () => {
  const { form, ...rest } = await readUpload(post({ body: formWith(aPdf()) }));
  expect({ form: [...form], ...rest }).toEqual({
    form: [
      ['name', 'प्रिया शर्मा'],
      ['message', 'After the file'],
    ],
    files: { cv: [{ name: 'बायोडाटा.pdf', size: aPdf().length, bytes: aPdf() }] },
  });
});

it.each(['Asha "final" CV.pdf', 'Two\nlines.pdf', '100% me, 50%25.pdf'])(
  'reads the file name %j as it was',
  async (name) => {
    const { files } = await readUpload(post({ body: formWith(aPdf(), name) }));
    expect(files.cv![0]!.name).toBe(name);
  },
);

it('holds one byte too many of an oversized file, and keeps the text around it', async () => {
  const { form, files } = await readUpload(post({ body: formWith(aPdf(12 * MEGABYTE)) }));
  expect(files.cv![0]!.bytes.length).toBe(5 * MEGABYTE + 1);
  expect(form.get('message')).toBe('After the file');
});

it('stops reading a request that never ends', async () => {
  const start = '--b\r\nContent-Disposition: form-data; name="cv"; filename="a.pdf"\r\n\r\n';
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(Buffer.from(start)),
    pull: (controller) => controller.enqueue(Buffer.alloc(MEGABYTE)),
  });
  const headers = { 'Content-Type': 'multipart/form-data; boundary=b' };
  const { fault, files } = await readUpload(post({ body, headers, duplex: 'half' }));
  expect([fault, files.cv![0]!.bytes.length]).toEqual(['unreadable', 5 * MEGABYTE + 1]);
});

it('never takes a form that broke off for a whole one', async () => {
  const whole = post({ body: formWith(aPdf(100)) });
  const bytes = Buffer.from(await whole.arrayBuffer());
  const closingLine = bytes.lastIndexOf('\r\n--');
  const property = fc.asyncProperty(fc.nat(closingLine), async (length) => {
    const cut = post({ body: bytes.subarray(0, length), headers: whole.headers });
    expect((await readUpload(cut)).fault).toBe('unreadable');
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it('comes to an end however the request is damaged', async () => {
  const whole = post({ body: formWith(aPdf(40)) });
  const bytes = Buffer.from(await whole.arrayBuffer());
  const cuts = fc.array(fc.tuple(fc.nat(bytes.length), fc.nat(60)), { maxLength: 4 });
  const property = fc.asyncProperty(cuts, async (all) => {
    const body = all.reduce(
      (left, [at, length]) => Buffer.concat([left.subarray(0, at), left.subarray(at + length)]),
      bytes,
    );
    const { form } = await readUpload(post({ body, headers: whole.headers }));
    expect(form.size).toBeLessThanOrEqual(3);
  });
  await fc.assert(property, { seed: 1, numRuns: 500, timeout: 20_000, endOnFailure: true });
});

it.each(['application/json', 'multipart/form-data', ''])('cannot read %j', async (type) => {
  const upload = await readUpload(post({ body: '{}', headers: { 'Content-Type': type } }));
  expect(upload.fault).toBe('unreadable');
});

const THREE = [{ name: 'cv', kind: 'file', maxBytes: MEGABYTE, maxFiles: 3 } as const];

it('counts a file too many without holding it, and an input left empty not at all', async () => {
  const form = new FormData();
  form.append('cv', new File([], ''));
  for (const name of 'abcd') form.append('cv', new File([aPdf()], name));
  const { files } = await read(post({ body: form }), THREE);
  expect(files.cv!.map(({ name, bytes }) => [name, bytes.length > 0])).toEqual([
    ['a', true],
    ['b', true],
    ['c', true],
    ['d', false],
  ]);
});

it('keeps the text when other uploads have left no room, and always gives its room back', async () => {
  const room = { bytes: 5000 };
  const refused = await read(post({ body: formWith(aPdf(6000)) }), THREE, room);
  expect([refused.fault, refused.form.get('message')]).toEqual(['busy', 'After the file']);
  const taken = await read(post({ body: formWith(aPdf(4000)) }), THREE, room);
  expect([taken.fault, room.bytes]).toEqual([undefined, 5000]);
});

it('gives its room back when the connection breaks', async () => {
  const room = { bytes: MEGABYTE };
  const start = '--b\r\nContent-Disposition: form-data; name="cv"; filename="a.pdf"\r\n\r\n';
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(Buffer.concat([Buffer.from(start), aPdf(9000)])),
    pull: (controller) => controller.error(new Error('reset')),
  });
  const headers = { 'Content-Type': 'multipart/form-data; boundary=b' };
  const { fault } = await read(post({ body, headers, duplex: 'half' }), THREE, room);
  await new Promise(setImmediate);
  expect([fault, room.bytes]).toEqual(['unreadable', MEGABYTE]);
});
