import { afterAll, beforeAll, expect, it } from 'vitest';
import { ermcContent, png, scratchFolder, type Scratch } from './support/content';
import { startSite, TOKEN, type RunningSite } from './support/site';
import { OLD_SITE, wordPressExport, type WrittenItem } from './support/wordpress';

const UPLOADS = `${OLD_SITE}/wp-content/uploads`;
const tag = (name: string): [string, string, string] => ['post_tag', name, name];

const ITEMS: WrittenItem[] = [
  {
    id: 1,
    title: 'Consent fees',
    slug: 'consent-fees',
    content: `Pay in time.<script>steal()</script> [contact-form-7 id="4"]\n\n<img src="${UPLOADS}/stack.png" alt="A stack"> <a href="${UPLOADS}/fees.pdf">The fees</a>`,
    terms: [...'abcdefghijkl'].map((letter) => tag(`topic-${letter}`)),
  },
  { id: 2, title: 'A visit', content: `<img src="${UPLOADS}/gone.png">`, terms: [tag('topic-l')] },
  { id: 3, title: 'A private note', status: 'private' },
  { id: 4, type: 'page', title: 'Old about', slug: 'about' },
];

let site: RunningSite;
let scratch: Scratch;
let report: string;

function move() {
  const settings = {
    DATA_DIR: site.dataDir,
    PORT: new URL(site.url).port,
    SANITY_API_TOKEN: TOKEN,
  };
  return ermcContent(scratch.dir, settings, 'import', 'export.xml', '--media', 'uploads');
}

beforeAll(async () => {
  [site, scratch] = await Promise.all([startSite(), scratchFolder()]);
  await scratch.save('export.xml', wordPressExport(ITEMS));
  await scratch.save('uploads/stack.png', await png());
  await scratch.save('uploads/fees.pdf', '%PDF-1.4 fees');
  const { status, stdout, stderr } = await move();
  expect(status, stderr).toBe(0);
  report = stdout + stderr;
});
afterAll(() => Promise.all([site.remove(), scratch.remove()]));

const html = async (path: string) => (await fetch(site.url + path)).text();

it('the report says where each post went, and what it lacks', async () => {
  expect(report).toContain('/2021/04/consent-fees/ → /insights/consent-fees (published; 100%');
  expect(report).toContain('Left out the shortcode [contact-form-7 id="4"]');
  expect(report).toContain('“A visit” is missing: gone.png');
  const again = await move();
  expect(again.status).toBe(0);
  expect(again.stdout).not.toMatch(/^(New|Overwritten):/m);
});

it('each old address leads to what it showed, unless that is not public', async () => {
  const answers = {
    '/2021/04/consent-fees/': '200 /insights/consent-fees',
    '/?p=1': '200 /insights/consent-fees',
    '/?page_id=4': '200 /about',
    '/tag/topic-a/': '200 /insights/tags/topic-a',
    '/author/desk/': '200 /insights',
    '/feed/': '200 /insights/feed.xml',
    '/?p=3': '200 /',
    '/insights/entry-3': '404 /insights/entry-3',
  };
  for (const [from, answer] of Object.entries(answers)) {
    const { status, url } = await fetch(site.url + from);
    expect(`${status} ${new URL(url).pathname}`, from).toBe(answer);
  }
  expect(await html('/wp-content/uploads/fees.pdf')).toBe('%PDF-1.4 fees');
  expect(await html('/about')).not.toContain('Old about');
  const article = await html('/insights/consent-fees');
  expect(article).toContain('alt="A stack"');
  expect(article).not.toMatch(/steal|old-firm\.example/);
});

it('of a great many tags, only the most used and the chosen one stand before the articles', async () => {
  const parts = async (path: string) => {
    const [, shown = '', folded = ''] =
      /aria-label="Tags"(.*?)<details(.*?)<\/nav>/s.exec(await html(path)) ?? [];
    return [shown, folded].map((part) => part.match(/(?<=\/tags\/)[^"]+/g));
  };
  const [shown, folded] = await parts('/insights');
  expect(shown).toHaveLength(6);
  expect(shown).toContain('topic-l');
  expect(folded).toContain('topic-k');
  expect((await parts('/insights/tags/topic-k'))[0]).toContain('topic-k');
});
