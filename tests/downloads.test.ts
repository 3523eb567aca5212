import { afterAll, beforeAll, expect, it } from 'vitest';
import { startSite, type RunningSite } from './support/site';

let site: RunningSite;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.remove());

const get = (path: string, headers = {}) => fetch(site.url + path, { headers, redirect: 'manual' });
const html = async (path: string) => (await (await get(path)).text()).replaceAll('<!-- -->', '');
const reference = (_ref: string) => ({ _type: 'reference', _ref, _weak: true });

async function publish(id: string, filename: string, bytes: string, slug = id) {
  const asset = await site.client.assets.upload('file', Buffer.from(bytes), { filename });
  const file = { _type: 'file', asset: { _type: 'reference', _ref: asset._id } };
  const title = `The ${id} circular`;
  await site.client.createOrReplace({
    _id: id,
    _type: 'download',
    title,
    slug: { current: slug },
    file,
  });
}

const page = (slug: string, ...sections: object[]) =>
  site.client.createOrReplace({
    _id: slug.replace('/', '-'),
    _type: 'page',
    title: slug,
    slug: { current: slug },
    sections: sections.map((section, place) => ({ _key: `s${place}`, ...section })),
  });

it('the address sends the newest file, and no browser keeps or resumes the old one', async () => {
  await publish('fees', 'Fees FINAL (2).PDF', '%PDF-1.4 old');
  const old = await get('/files/fees.pdf');
  expect(Object.fromEntries(old.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': 'inline; filename="fees.pdf"',
    'content-length': '12',
    'cache-control': 'public, max-age=0, must-revalidate',
  });
  const etag = old.headers.get('etag');
  // Without its own Cache-Control, fetch adds no-cache to a conditional request.
  const again = { 'If-None-Match': etag, 'Cache-Control': 'max-age=0' };
  const resumed = { Range: 'bytes=9-', 'If-Range': etag };
  expect((await get('/files/fees.pdf', again)).status).toBe(304);
  expect(await (await get('/files/fees.pdf', resumed)).text()).toBe('old');

  await publish('fees', 'fees.pdf', '%PDF-1.4 new');
  for (const headers of [again, resumed])
    expect(await (await get('/files/fees.pdf', headers)).text()).toBe('%PDF-1.4 new');
});

it('every earlier address leads to the file, after a change of type and a move', async () => {
  await publish('form', 'form.docx', 'words');
  await publish('form', 'form.pdf', '%PDF-1.4');
  await publish('form', 'form.pdf', '%PDF-1.4', 'form-v');
  for (const path of ['/files/form.docx', '/files/form.pdf', '/files/form-v.xlsx'])
    expect((await get(path)).headers.get('location')).toBe('/files/form-v.pdf');
});

it.each(['html', 'svg'])('a file of %s is saved, and never run as this site', async (ending) => {
  await publish(ending, `page.${ending}`, `<svg><script>alert("${ending}")</script></svg>`);
  const { headers } = await get(`/files/${ending}.${ending}`);
  expect(headers.get('content-disposition')).toMatch(/^attachment/);
  expect(headers.get('content-security-policy')).toContain('sandbox');
});

it("a draft is not sent, and staff's own pages below /files stay", async () => {
  await publish('drafts.early', 'early.pdf', '%PDF-1.4 early', 'early');
  await publish('guide', 'guide.pdf', '%PDF-1.4 guide');
  await page('files/guide', { _type: 'pageHeader', heading: 'Our own page' });
  expect((await get('/files/early.pdf')).status).toBe(404);
  expect(await html('/files/guide')).toContain('Our own page');
  expect(await html('/search?q=guide+circular')).toContain('href="/files/guide.pdf"');
});

it('a link, a button and a card say the type and size, chosen or typed', async () => {
  await publish('rates', 'rates.xlsx', 'x'.repeat(245_760));
  const markDefs = [{ _key: 'l', _type: 'link', href: `${site.url}/files/rates.xlsx` }];
  const children = [{ _key: 'a', _type: 'span', text: 'See', marks: ['l'] }];
  const document = reference('rates');
  await page(
    'rates-page',
    {
      _type: 'split',
      heading: 'Rates',
      body: [{ _key: 'b', _type: 'block', markDefs, children }],
      button: { _type: 'link', label: 'Get', document },
    },
    { _type: 'pictureCards', cards: [{ _key: 'c', _type: 'card', title: 'Card', document }] },
  );
  const links = (await html('/rates-page')).match(/(?<=href="\/files\/rates.xlsx"[^>]*>).*?<\/a>/g);
  expect(links?.map((link) => link.replace(/<.*?>/g, ''))).toEqual(
    ['See', 'Get', 'Card'].map((words) => `${words} (Excel, 240 KB)`),
  );
});

it('a chosen link follows its page, even when another takes the old address', async () => {
  await page('first');
  const link = { _key: 'new', _type: 'link', document: reference('first') };
  await site.client.patch('navigation').append('footerLinks', [link]).commit();
  await site.client
    .patch('first')
    .set({ slug: { current: 'second' } })
    .commit();
  await site.client.create({ _type: 'page', title: 'Another', slug: { current: 'first' } });
  expect(await html('/contact')).toContain('href="/second">first</a>');
  await site.client.delete('first');
  expect(await html('/contact')).not.toMatch(/href="\/(first|second)"/);
});
