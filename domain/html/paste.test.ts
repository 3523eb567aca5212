import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { readCells, readPaste } from './paste';

const { DOMParser } = new JSDOM().window;

/** Each block on a line, with its style, and marks in braces. */
function paste(html: string) {
  let keys = 0;
  const { blocks, notes } = readPaste(html, new DOMParser(), () => `k${keys++}`);
  const lines = blocks.map(({ style, listItem, level, children, markDefs, rows, caption }) => {
    if (rows) return { caption, rows: rows.map(({ cells }) => cells.join('|')) };
    const name = (mark) => markDefs.find(({ _key }) => _key === mark)?.href ?? mark;
    const text = children.map(({ text, marks }) =>
      marks[0] ? `{${marks.map(name)} ${text}}` : text,
    );
    return `${listItem ? listItem + level : style}: ${text.join('')}`;
  });
  return { lines, notes };
}

const wordItem = (list: string, marker: string, text: string, tag = 'p', font = 'Arial') =>
  `<${tag} class=MsoListParagraph style='mso-list:${list} lfo1'><![if !supportLists]><span style='font-family:${font}'><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></${tag}>\n`;
const wordCell = (text: string, more = '') =>
  `<td ${more}>\n<p class=MsoNormal>${text}<o:p></o:p></p>\n</td>`;

test('from Word', () => {
  const { lines, notes } =
    paste(`<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>
    @list l0:level1 {mso-level-number-position:left;} @list l0:level2 {mso-level-number-format:bullet;}
    </style></head><body><!--StartFragment-->
    <h1>Limits<o:p></o:p></h1>${wordItem('l1 level1', '2.', 'Water', 'h2')}
    <p class=MsoNormal>Under 10<sup>5</sup> and 60 <span style='font-family:Symbol'><span>m</span></span>g of
    SO<sub>2</sub><s> or 80</s>.<a href="#_ftn1">[1]</a><o:p></o:p></p>
    <p class=MsoNormal><o:p>&nbsp;</o:p></p>
    <p class=MsoCaption>Table 1: Outlet</p>
    <table class=MsoTableGrid><tr>${wordCell('<b>Parameter</b>')}${wordCell('Limit')}</tr>
    <tr>${wordCell('Coliform')}${wordCell('10<sup>5</sup>', 'rowspan=2')}</tr>
    <tr>${wordCell('PM<sub>2.5</sub>, 1<sup>st</sup> year, 10<sup>1.5</sup>, 40<sup>o</sup>C')}</tr></table>
    ${wordItem('l0 level1', '1.', 'Apply')}${wordItem('l0 level2', 'o', 'Online')}
    <p class=MsoNormal><img src="file:///C:/Temp/clip_image002.png"></p><!--EndFragment--></body></html>`);
  expect(lines).toEqual([
    'h2: Limits',
    'h3: 2. Water',
    'normal: Under 10{sup 5} and 60 µg of SO{sub 2}.[1]',
    {
      caption: 'Table 1: Outlet',
      rows: ['Parameter|Limit', 'Coliform|10⁵', 'PM₂.₅, 1st year, 10^(1.5), 40°C|10⁵'],
    },
    'number1: Apply',
    'bullet2: Online',
  ]);
  expect(notes.join(' ')).toMatch(/1 picture.*1 passage.*1 link.*1 merged cell/);
});

const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><style>
  @list l0:level1 {mso-level-number-format:bullet;} @list l1:level1 {mso-level-number-format:alpha-lower;}
  @list l2:level1 {mso-level-tab-stop:none;} @list l2:level2 {mso-level-number-format:alpha-lower;}</style>`;

test("Word's bullets leave no sign behind", () => {
  const html =
    wordItem('l0 level1', '·', 'Site plan', 'p', 'Symbol') +
    wordItem('l0 level1', 'Ø', 'Fees', 'p', 'Wingdings');
  expect(paste(WORD + html)).toEqual({ lines: ['bullet1: Site plan', 'bullet1: Fees'], notes: [] });
});

test('a clause keeps its number where the site would count differently', () => {
  const clause = (marker: string, text: string) => wordItem('l1 level1', marker, text);
  const { lines, notes } = paste(
    `${WORD}${clause('(a)', 'Water')}${clause('(b)', '<b>Air</b>')}<p class=MsoNormal>Provided that</p>${clause('(c)', 'Noise')}
    <p class=MsoNormal>Steps</p>${wordItem('l2 level1', '1.', 'Apply')}${wordItem('l2 level2', '(a)', 'Online')}${wordItem('l2 level1', '2.', 'Pay')}`,
  );
  expect(lines).toEqual([
    ...[
      'normal: (a) Water',
      'normal: {strong (b) Air}',
      'normal: Provided that',
      'normal: (c) Noise',
    ],
    ...['normal: Steps', 'number1: Apply', 'number2: Online', 'number1: Pay'],
  ]);
  expect(notes).toEqual([expect.stringContaining('of 2 lists as typed text')]);
  expect(
    paste(
      '<ol start=4 type=i><li>Four</li></ol><p>Then</p><ol type=1><li>One</li></ol><ol start=2><li>Two</li></ol>',
    ).lines,
  ).toEqual(['normal: iv. Four', 'normal: Then', 'number1: One', 'number1: Two']);
});

test('a sign or a figure keeps its meaning, or staff are told', () => {
  const font = (name: string, text: string) => `<span style='font-family:${name}'>${text}</span>`;
  const { lines, notes } = paste(
    `<table><tr>${wordCell('Limit</p><p>(mg/l)')}${wordCell('Met')}</tr>
    <tr>${wordCell(`${font('Symbol', '\uf0b3')} 30</p><p>100`)}${wordCell(font('Wingdings', 'ü'))}</tr></table>
    <p>${font('Wingdings', '(')} ${font('"Kruti Dev 010"', 'ty')} ${font('Symbol', '±5')}</p>`,
  );
  expect(lines).toEqual([{ rows: ['Limit (mg/l)|Met', '≥ 30; 100|✓'] }, 'normal: ( ty ±5']);
  expect(notes.join(' ')).toMatch(/Check 1 sign .*Kruti Dev.*lines of 1 cell/);
  const typed = `<p><u>&gt;</u> 7 <u>+</u> 10<span style='position:relative;top:-3.0pt;mso-text-raise:3.0pt'>5</span></p>`;
  expect(paste(typed).lines).toEqual(['normal: ≥ 7 ± 10{sup 5}']);
});

test('from Google Docs', () => {
  const span = (text: string, style = 'vertical-align:baseline') =>
    `<span style="${style};">${text}</span>`;
  const raised = span(span('5', 'font-size:0.6em;vertical-align:super'));
  const cell = (inner: string) => `<td><p dir="ltr">${inner}</p></td>`;
  const { lines, notes } = paste(
    `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2>${span('Limits')}</h2><h4>${span('Air')}</h4><p>${span('10')}${raised}${span(' is ')}${span('firm', 'font-weight:700;text-decoration:underline')}<a href="https://cpcb.nic.in/">${span(' here')}</a></p><br><div><table><tbody><tr>${cell(span('Test'))}${cell(span('Limit'))}</tr><tr>${cell(span('MPN'))}${cell(span('10') + raised)}</tr></tbody></table></div><ol><li><p>${span('One')}</p></li><ul><li><p>${span('Beneath')}</p></li></ul><li><p>${span('Two')}</p></li></ol></b>`,
  );
  expect(lines).toEqual([
    'h2: Limits',
    'h3: Air',
    'normal: 10{sup 5} is {strong firm}{https://cpcb.nic.in/  here}',
    { rows: ['Test|Limit', 'MPN|10⁵'] },
    'number1: One',
    'bullet2: Beneath',
    'number1: Two',
  ]);
  expect(notes).toEqual([]);
});

test('from Word on the web', () => {
  const run = (text: string, style = '') =>
    `<span class="TextRun SCXW1 BCX0"><span class="NormalTextRun SCXW1 BCX0" style="${style}">${text}</span></span>`;
  const html = `<p class="Paragraph" role="heading" aria-level="1">${run('Limits')}</p><p class="Paragraph">${run('10')}${run('5', 'vertical-align: super;')}</p>`;
  expect(paste(html).lines).toEqual(['h2: Limits', 'normal: 10{sup 5}']);
});

test('from Excel, a title becomes the caption, and one cell is only text', () => {
  const { lines, notes } = paste(`<table><col width=64 span=3>
    <tr><td colspan=2 style='mso-ignore:colspan'>Fees, 2027</td><td></td></tr>
    <tr><td>Capital</td><td>Fee</td><td></td></tr><tr style='display:none'><td>Hidden</td></tr>
    <tr><td>10<font class=font5><sup>-3</sup></font></td><td><span style='mso-spacerun:yes'>&nbsp; </span>₹ 1,00,000 </td><td>&nbsp;</td></tr>
    <tr><td></td><td></td><td></td></tr></table>`);
  expect(lines).toEqual([{ caption: 'Fees, 2027', rows: ['Capital|Fee', '10⁻³|₹ 1,00,000'] }]);
  expect(notes).toEqual([]);
  expect(paste('<table><tr><td>42</td></tr></table>').lines).toEqual(['normal: 42']);
});

test('a table past the limits is left out, and the rest is kept', () => {
  const { lines, notes } = paste(`<p>Before</p><table><tr>${'<td>1</td>'.repeat(21)}</tr></table>`);
  expect(lines).toEqual(['normal: Before']);
  expect(notes).toEqual([expect.stringContaining('more than 500 rows or 20 columns')]);
});

test('a paste past the limit is refused whole, in a text and in a table', () => {
  const html = `<table><tr><td>1</td><td>${'2'.repeat(10_000_000)}</td></tr></table>`;
  const notes = [expect.stringContaining('too much at once')];
  expect(paste(html)).toEqual({ lines: [], notes });
  expect(readCells(html, new DOMParser())).toEqual({ cells: [['']], notes });
});

test.each([
  ['<p>10<sup>5</sup> of CO<sub>2</sub></p>', [['10⁵ of CO₂']], []],
  [
    '<div><style>td {border: 0}</style><table><tr><td>10<sup>5</sup></td></tr></table>',
    [['10⁵']],
    [],
  ],
  ['<table><tr><td>30</td><td><s>100</s></td></tr></table>', [['30', '']], ['struck-out']],
  ['<p><a href="https://example.com">Order</a></p>', [['Order']], ['links']],
  ['<p>Limits</p><table><tr><td>30</td></tr></table>', [['30']], ['around the first table']],
])('%s pasted into a cell says what it left out', (html, cells, notes) => {
  expect(readCells(html, new DOMParser())).toEqual({
    cells,
    notes: notes.map((words) => expect.stringContaining(words)),
  });
});

test('however cells are merged, the rows are of one length and no text is lost', () => {
  const span = fc.integer({ min: 1, max: 3 });
  const rows = fc.array(fc.array(fc.tuple(span, span), { minLength: 2, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(rows, (grid) => {
      const html = grid.map(
        (cells, row) =>
          `<tr>${cells.map(([across, down], place) => `<td colspan=${across} rowspan=${down}>c${row}${place}</td>`).join('')}</tr>`,
      );
      const [table] = paste(`<table>${html.join('')}</table>`).lines;
      expect(new Set(table.rows.map((row) => row.split('|').length)).size).toBe(1);
      expect(new Set(table.rows.join().match(/c\d\d/g)).size).toBe(grid.flat().length);
    }),
    { seed: 13, numRuns: 50 },
  );
});
