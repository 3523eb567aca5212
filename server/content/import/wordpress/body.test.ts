import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FILM, read } from '../../../../tests/support/wordpress-body';

describe('keeps', () => {
  test.each<[string, string, string[]]>([
    [
      "the classic editor's paragraphs and lines",
      'One\r\ntwo<br />\nthree\n\n\n<b>Four\n\nfive</b> six',
      ['One\ntwo\nthree', '{strong Four}', '{strong five} six'],
    ],
    [
      'a block, whose line ends are spaces',
      '<!-- wp:paragraph -->\n<p>One\ntwo</p>\n<!-- /wp:paragraph -->',
      ['One two'],
    ],
    [
      'the words of two boxes apart',
      '<div>Air</div><div>Water</div><dl><dt>CTO</dt><dd>To operate</dd></dl>',
      ['Air', 'Water', '{strong CTO}', 'To operate'],
    ],
    [
      'headings, in two sizes',
      '<h2>A</h2>text<h3>B</h3><h5>C</h5>',
      ['h2: A', 'text', 'h3: B', 'h3: C'],
    ],
    [
      'marks, and the spaces between them',
      'SO<sub>2</sub> <em>in</em> <a href="/air/">mg/m<sup>3</sup></a>.',
      ['SO{sub 2} {em in} {/air/ mg/m}{/air/,sup 3}.'],
    ],
    [
      'lists inside lists',
      '<ul>\n<li>A\n<ol>\n<li><p>B</p><p>more</p></li></ol></li>\n<li>C</li></ul>',
      ['bullet1: A', 'number2: B\nmore', 'bullet1: C'],
    ],
    [
      'the numbers of a list that a picture interrupts',
      '<ol><li>A<img src="a.jpg"></li><li>B</li></ol>',
      ['number1: A', 'picture: a.jpg', '2. B'],
    ],
    [
      'a quotation and its source',
      '<blockquote><p>Said.</p><cite>Board</cite></blockquote>',
      ['blockquote: Said.', 'blockquote: {em Board}'],
    ],
    ['struck-out text as struck out', 'Fee <del>500</del> 900', ['Fee [struck out: 500] 900']],
    [
      'a table',
      '<figure><table><thead><tr><th>Form<th>Due<tbody><tr><td>V<td>30 Sep</table><figcaption>Dates</figcaption></figure>',
      ['table with headings: Form|Due / V|30 Sep (Dates)'],
    ],
    [
      'a table with no headings',
      '<table><tr><td>A<td>1<tr><td>B<td>2</table>',
      ['table: A|1 / B|2'],
    ],
    [
      "a table's links, under it",
      '<table><tr><td>1<td>Form V<td><a href="v.pdf">PDF</a></table>',
      ['table: 1|Form V|PDF', 'bullet1: {v.pdf Form V: PDF}'],
    ],
    [
      'a table that only lays out',
      '<table><tr><td><h2>Left</h2><td>Right</table>',
      ['h2: Left', 'Right'],
    ],
    [
      "a block's caption",
      '<figure><a href="big.jpg"><img src="a.jpg"></a><figcaption>A <b>stack</b></figcaption></figure>',
      ['picture: a.jpg (A stack)'],
    ],
    [
      'a caption in a shortcode',
      'Before [caption id="attachment_5" width="9"]<img src="a.jpg" /> A stack[/caption] after',
      ['Before', 'picture: a.jpg (A stack)', 'after'],
    ],
    [
      'a caption in a setting',
      '[caption caption="A stack"]<img src="a.jpg" />[/caption]',
      ['picture: a.jpg (A stack)'],
    ],
    [
      "a caption's link",
      '<figure><img src="a.jpg"><figcaption>By <a href="/us">us</a></figcaption></figure>',
      ['picture: a.jpg', 'By {/us us}'],
    ],
    [
      "a picture's link",
      '<a href="fees.pdf"><img src="a.jpg" alt="Fees"></a>',
      ['picture: a.jpg', '{fees.pdf Fees}'],
    ],
    [
      'a lazy picture, once',
      '<img src="data:," data-src="a.jpg"><noscript><img src="a.jpg"></noscript>',
      ['picture: a.jpg'],
    ],
    [
      'a film on its own line',
      'Watch:\nhttps://youtu.be/abcdefghijk\nThen read.',
      ['Watch:', `film: ${FILM}`, 'Then read.'],
    ],
    [
      'a film in a block',
      `<!-- wp:embed --><figure><div>\n${FILM}\n</div><figcaption>Tour</figcaption></figure><!-- /wp:embed -->`,
      [`film: ${FILM} (Tour)`],
    ],
    [
      'a film in a shortcode or a frame',
      `[embed width="5"]${FILM}[/embed]<iframe src="//www.youtube.com/embed/abcdefghijk"></iframe>[youtube ${FILM}]`,
      Array(3).fill(`film: ${FILM}`),
    ],
    [
      "a writer's brackets",
      'As in [sic] [Rule 5] [e-waste] [see note 2] [at pH=7] [see https://board.example] [[gallery]]',
      [
        'As in [sic] [Rule 5] [e-waste] [see note 2] [at pH=7] [see https://board.example] [gallery]',
      ],
    ],
    [
      "a page builder's words",
      '[vc_row][vc_custom_heading text="Our work"][vc_column_text]Audits.[/vc_column_text][/vc_row]',
      ['h3: Our work', 'Audits.'],
    ],
    [
      "WPBakery's buttons and boxes of HTML",
      `[vc_cta h2="A notice?" h4="Ask us" btn_title="Call" btn_link="url:%2Fcontact|target:_blank"]Today.[/vc_cta][vc_btn title="List" link="url:%2Fa.pdf"][vc_raw_html]${btoa(encodeURIComponent('<b>₹500</b>'))}[/vc_raw_html]`,
      ['h3: A notice?', 'Ask us', '{/contact Call}', 'Today.', '{/a.pdf List}', '{strong ₹500}'],
    ],
    [
      "Divi's people, figures and pictures",
      '[et_pb_team_member name="Lab head" position="Chemist" image_url="/a.jpg"][/et_pb_team_member][et_pb_number_counter title="Clients" number="450"][/et_pb_number_counter]',
      ['picture: /a.jpg', 'h3: Lab head', 'Chemist', 'h3: Clients', '450'],
    ],
  ])('%s', (_name, content, expected) => {
    const { lines, words } = read(content);
    expect(lines).toEqual(expected);
    expect(words.lost).toEqual([]);
  });

  test('what a post draws from the rest of the export', () => {
    const picture = (id: number, parent: number) => ({
      id,
      parent,
      type: 'attachment',
      fileUrl: `/${id}.jpg`,
      excerpt: `Shot ${id}`,
    });
    const { lines } = read(
      '<!-- wp:block {"ref":7} /-->[gallery][gallery ids="3"][table id=4 /]<!-- wp:footnotes /-->',
      {
        meta: { footnotes: '[{"id":"a","content":"Rule 14"}]' },
        others: [
          picture(2, 1),
          picture(3, 9),
          { id: 7, type: 'wp_block', content: '<p>Call us.</p>' },
          {
            id: 8,
            type: 'tablepress_table',
            content: '[["A","B"],["1","2"]]',
            meta: { _tablepress_export_table_id: '4' },
          },
        ],
      },
    );
    expect(lines).toEqual([
      'Call us.',
      'picture: /2.jpg (Shot 2)',
      'picture: /3.jpg (Shot 3)',
      'table with headings: A|B / 1|2',
      'number1: Rule 14',
    ]);
  });

  test('every word of a table that is too large, as paragraphs', () => {
    const { lines, notes, words } = read(`<table><tr>${'<td>x'.repeat(21)}</table>`);
    expect(lines).toEqual([Array(21).fill('x').join(' | ')]);
    expect(notes).toEqual([expect.stringContaining('20 columns')]);
    expect(words).toEqual({ total: 21, lost: [] });
  });
});

test('a long text keeps its order, its lists and its links', () => {
  const numbers = Array.from({ length: 250 }, (_, place) => place);
  const link = (number) => `<a href="/${number}">${number}</a>`;
  const items = numbers.map((number) => `<li>${link(number)}`).join('');
  const { lines } = read(`<ol>${items}</ol>${numbers.map(link).join(' ')}`);
  const links = numbers.map((number) => `{/${number} ${number}}`);
  expect(lines).toEqual([
    ...links.map((one) => `number1: ${one}`),
    links.slice(0, 200).join(' '),
    links.slice(200).join(' '),
  ]);
});

const TAGS =
  'p div span b em a h1 h4 ul ol li blockquote pre figure figcaption table tr td dl dd details center font u'.split(
    ' ',
  );
const tagSoup = fc.array(
  fc.oneof(
    fc.constantFrom('consent', 'जल', 'ஆலை', '2027', 'Ünit').map((word) => ` ${word} `),
    fc.constantFrom(...TAGS).chain((tag) => fc.constantFrom(`<${tag}>`, `</${tag}>`)),
    fc.constantFrom(
      '\n',
      '\n\n',
      '<br>',
      '&nbsp;',
      '<img src="a.jpg">',
      '<a href="/b">',
      '<!--more-->',
      '[box]',
      '[/box]',
      '[caption id="1"]',
      '[/caption]',
      `\n${FILM}\n`,
    ),
  ),
  { maxLength: 30, size: 'max' },
);

test('however the markup is tangled, every word arrives, and each key and mark is sound', () => {
  const property = fc.property(tagSoup, (parts) => {
    const { blocks, words } = read(parts.join(''));
    expect(words.lost).toEqual([]);
    expect(new Set(blocks.map(({ _key }) => _key)).size).toBe(blocks.length);
    for (const { children = [], markDefs = [] } of blocks) {
      const known = ['strong', 'em', ...markDefs.map(({ _key }) => _key)];
      for (const { _type, marks } of children) {
        expect(_type).toBe('span');
        expect(known).toEqual(expect.arrayContaining(marks));
      }
    }
  });
  fc.assert(property, { seed: 17, numRuns: 200 });
});
