import { expect, test } from 'vitest';
import { service } from '../../../../tests/support/content';
import { OLD_SITE } from '../../../../tests/support/wordpress';
import {
  ask,
  dataset,
  idOf,
  linksIn,
  redirects,
  run,
  stored,
  uploads,
  UPLOADS,
  withEmptyDataset,
} from '../../../../tests/support/wordpress-import';
import { validateDataset } from '../../validate';

withEmptyDataset();

const page = (_id: string, current: string) => ({
  _id,
  _type: 'page',
  title: 'Ours',
  slug: { _type: 'slug', current },
});

test('a post becomes an article that passes the rules of the Studio, with none of its comments', async () => {
  await dataset.client.create({
    _id: 'ours',
    _type: 'tag',
    title: 'Consents',
    slug: { current: 'consents' },
  });
  const comment =
    '<wp:comment><wp:comment_author_email>reader@example.com</wp:comment_author_email></wp:comment>';
  const category = (id: number, slug: string, parent = '') =>
    `<wp:category><wp:term_id>${id}</wp:term_id><wp:category_nicename>${slug}</wp:category_nicename><wp:category_parent>${parent}</wp:category_parent><wp:cat_name>Consents</wp:cat_name></wp:category>`;
  const { problems, moved } = await run(
    [
      {
        id: 1,
        title: 'Air &amp; <em>water</em>',
        content:
          'A consent to operate costs Rs. 5,000 or more, and lasts five years. Renew it early.',
        terms: [
          ['category', 'uncategorized', 'Uncategorized'],
          ['category', 'cto', 'Consents'],
          ['post_tag', 'etp', 'ETP'],
        ],
        meta: {
          _yoast_wpseo_title: '%%title%% in Punjab %%currentyear%% %%sep%% %%sitename%%',
          _wp_old_slug: 'first-name',
        },
        more: comment,
      },
      {
        id: 2,
        title: 'जल सहमति',
        slug: encodeURI('जल-सहमति'),
        content: 'जल सहमति लें।',
        author: 'admin',
        meta: {
          rank_math_title: 'Old Firm | Water',
          rank_math_description: 'On %title%',
          rank_math_robots: 'a:1:{i:0;s:7:"noindex";}',
        },
      },
    ],
    {},
    { more: category(4, 'law') + category(5, 'cto', 'law') },
  );

  expect(problems).toEqual([]);
  expect(await ask(`*[_id == "${idOf(1)}"][0]{..., "tags": tags[]->title}`)).toMatchObject({
    title: 'Air & water',
    subtitle: 'A consent to operate costs Rs. 5,000 or more, and lasts five years.',
    publishedOn: '2021-04-06',
    author: 'Consents Desk',
    tags: ['Consents', 'ETP'],
    seo: { title: expect.stringMatching(/^Air & water in Punjab 20\d\d$/) },
  });
  const hindi = await stored(idOf(2));
  expect(hindi).toMatchObject({
    slug: { current: 'jal-sahamati' },
    lang: 'hi',
    seo: { title: 'Water', description: 'On जल सहमति', noIndex: true },
  });
  expect(hindi.author).toBeUndefined();
  expect(await redirects()).toMatchObject({
    '/2021/04/entry-1': idOf(1),
    '/2021/04/first-name': idOf(1),
    '/?p=1': idOf(1),
    '/2021/04/जल-सहमति': idOf(2),
    '/category/law/cto': 'ours',
    '/?cat=5': 'ours',
    '/feed': '/insights/feed.xml',
    '/2021/04': '/insights',
  });
  expect(JSON.stringify(await ask('*'))).not.toMatch(/reader@|desk@/);
  expect(moved?.leftBehind).toEqual(["Comments, with their authors' details: 1"]);
  expect((await validateDataset(dataset.client)).problems).toEqual([]);
});

test('what was not public is a draft, and so are the tags and files that only it uses', async () => {
  const content = `<a href="${UPLOADS}/2021/04/Fees-2021.pdf">Fees</a>`;
  const { problems } = await run(
    [
      { id: 1, status: 'draft', slug: '', dateInUtc: '0000-00-00 00:00:00' },
      { id: 2, status: 'private', content, terms: [['post_tag', 'client', 'A client']] },
      { id: 3, password: 'open' },
      {
        id: 4,
        status: 'future',
        dateInUtc: '2099-01-04 03:30:00',
        terms: [['post_tag', 'soon', 'Soon']],
      },
      { id: 5, status: 'future', password: 'open' },
      { id: 6, status: 'trash' },
    ],
    { media: await uploads() },
  );
  expect(problems).toEqual([]);
  const types = '_type in ["article", "tag", "download"]';
  expect(await ask(`count(*[${types}])`)).toBe(8);
  expect(await ask(`*[${types} && !(_id in path("drafts.**"))]`)).toEqual([]);
  expect(await ask('*[_type == "scheduledChange"] | order(_id){documentId, action, at}')).toEqual(
    [idOf(4), expect.stringContaining('-tag-')].map((documentId) => ({
      documentId,
      action: 'publish',
      at: '2099-01-04T03:30:00.000Z',
    })),
  );
});

test('a page never takes an address of ours, even with --replace', async () => {
  const ours = [page('page-about', 'about'), page('page-home', 'home'), service('audit')];
  for (const document of ours) await dataset.client.create(document);
  const before = await ask('*');
  const at = (id: number, path: string, more = {}) => ({
    id,
    type: 'page',
    slug: path.split('/').at(-1) || 'welcome',
    link: `${OLD_SITE}/${path}`,
    ...more,
  });
  const { problems } = await run(
    [
      at(1, 'about'),
      at(2, ''),
      at(3, 'services/audit'),
      at(4, 'services/training'),
      at(5, 'about/team'),
      at(6, 'projects'),
      at(7, 'blog', { content: '' }),
      at(8, 'staff'),
      at(9, 'About/Team.html', { slug: 'team' }),
      { id: 10, content: '<a href="/about/">Us</a> <a href="/?page_id=4">Training</a>' },
    ],
    { ifExists: 'replace' },
  );

  expect(problems).toEqual([]);
  expect(await ask('*[_id in ["page-about", "page-home", "audit"]]')).toEqual(before);
  const pages = await ask(
    '*[_type == "page" && _id match "*wordpress*"]{"pair": [slug.current, _id]}.pair',
  );
  expect(Object.fromEntries(pages)).toEqual({
    'about-from-wordpress': `drafts.${idOf(1)}`,
    'welcome-from-wordpress': `drafts.${idOf(2)}`,
    'services-audit-from-wordpress': `drafts.${idOf(3)}`,
    'services-training': idOf(4),
    'about/team': idOf(5),
    'projects-from-wordpress': `drafts.${idOf(6)}`,
    'blog-from-wordpress': `drafts.${idOf(7)}`,
    'staff-from-wordpress': `drafts.${idOf(8)}`,
    'about/team-2': idOf(9),
  });
  const made = await redirects();
  expect(made).toMatchObject({
    '/?page_id=1': 'page-about',
    '/?p=2': 'page-home',
    '/?page_id=3': 'audit',
    '/services/training': idOf(4),
    '/blog': '/insights',
    '/blog/page/*': '/insights',
    '/about/team.html': idOf(9),
  });
  expect(Object.keys(made)).not.toContain('/about');
  expect(await linksIn(idOf(10))).toEqual(['page-about', idOf(4)]);
});

test('links lead to where their pages are now, and no unsafe one arrives', async () => {
  const hrefs = [
    'http://old-firm.example/2021/04/entry-2/#part',
    '../entry-2',
    `${OLD_SITE}/?p=2&amp;utm_source=x`,
    '/gone/',
    'https://board.example/wp-content/uploads/order.pdf',
    'www.board.example',
    'ask@old-firm.example',
    ' java&#9;script:alert(1)',
    'data:text/html,x',
    '#top',
  ];
  const content = hrefs
    .map((href, place) => `<a href="${href}" onclick="x()">link ${place}</a>`)
    .join(', ');
  const { moved } = await run([{ id: 1, content }, { id: 2 }]);
  expect(await linksIn(idOf(1))).toEqual([
    ...Array(3).fill(idOf(2)),
    '/gone/',
    hrefs[4],
    'https://www.board.example/',
    `mailto:${hrefs[6]}`,
  ]);
  expect(JSON.stringify(await stored(idOf(1)))).not.toMatch(/script|onclick|data:/);
  expect(moved?.posts[0]).toMatchObject({
    words: { lost: [] },
    notes: [
      /\/gone\/, which is not in the export/,
      /link 7.*not safe/,
      /link 8.*not safe/,
      /within the page/,
    ].map((note) => expect.stringMatching(note)),
  });
});

test('what does not fit is in the report, and the rest arrives', async () => {
  const title = 'Long '.repeat(30).trim();
  const { moved, problems } = await run([
    { id: 1, title, content: '' },
    { id: 2, content: 'a'.repeat(1_100_000) },
    { id: 3, type: 'portfolio', title: 'A dairy' },
    {
      id: 4,
      type: 'feedback',
      title: 'From a visitor',
      link: `${OLD_SITE}/?post_type=feedback&p=4`,
    },
    { id: 5, type: 'attachment', fileUrl: `${UPLOADS}/brochure.pdf` },
  ]);
  expect(moved?.posts.map(({ notes }) => notes)).toEqual([
    ['It has no text.', expect.stringContaining(title)],
    [expect.stringContaining('1 MB')],
  ]);
  expect(problems).toMatchObject([{ level: 'warning', id: idOf(2) }]);
  expect(moved?.leftBehind).toEqual([
    'Entries of the type feedback: 1',
    expect.stringContaining('“A dairy”'),
    expect.stringContaining('brochure.pdf'),
  ]);
  expect(await ask('*[_type == "article"]._id')).toEqual([idOf(1)]);
  expect(Object.values(await redirects())).not.toContain(idOf(2));
});
