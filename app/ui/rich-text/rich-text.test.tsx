import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { prepare } from '~/content/prepare.server';
import { RichText } from '.';

const around = { assets: { baseUrl: '/cms', projectId: 'p', dataset: 'd' }, features: {} };

function shown(...blocks: object[]): string {
  const html = renderToStaticMarkup(<RichText value={prepare(blocks, around)} />);
  return html.replace(/ class="[^"]*"/g, '');
}

const span = (text: string, ...marks: string[]) => ({ _type: 'span', text, marks });
const item = (text: string, listItem: string, level: number) => ({
  _type: 'block',
  children: [span(text)],
  listItem,
  level,
});

test('a list stays one list around the bullets and numbers beneath an item', () => {
  const items = [
    item('One', 'number', 1),
    item('Dot', 'bullet', 2),
    item('Letter', 'number', 2),
    item('Two', 'number', 1),
  ];
  expect(shown(...items)).toBe(
    '<div><ol><li>One<ul style="list-style-type:circle"><li>Dot</li></ul><ol style="list-style-type:lower-alpha"><li>Letter</li></ol></li><li>Two</li></ol></div>',
  );
});

test('raised and lowered text stays so inside a call-out', () => {
  const children = [span('CO'), span('2', 'sub'), span(' 10'), span('5', 'sup')];
  expect(shown({ _type: 'block', style: 'callout', children })).toMatch(
    /role="note".*<p>CO<sub>2<\/sub> 10<sup>5<\/sup><\/p>/,
  );
});

test('every cell stays under its heading, whatever a script left in the rows', () => {
  const rows = [['', 'Limit', 'Unit'], ['<b>', null, 30], [], ['pH']].map((cells) => ({ cells }));
  expect(shown({ _type: 'table', caption: 'Outlet', rows: [...rows, {}] })).toContain(
    '<table><caption>Outlet</caption>' +
      '<thead><tr><td></td><th scope="col">Limit</th><th scope="col">Unit</th></tr></thead>' +
      '<tbody><tr><th scope="row">&lt;b&gt;</th><td></td><td>30</td></tr>' +
      '<tr><th scope="row">pH</th><td></td><td></td></tr></tbody></table>',
  );
  expect(shown({ _type: 'table', headerRow: false, rows })).not.toContain('<thead>');
  expect(shown({ _type: 'table' })).toBe('<div></div>');
});

test('a numbered row is headed by its name', () => {
  const rows = [
    ['S. No.', 'Test', 'Limit'],
    ['1.', 'BOD', '30'],
    ['2.', 'COD', '250'],
  ];
  expect(shown({ _type: 'table', rows: rows.map((cells) => ({ cells })) })).toContain(
    '<td>2.</td><th scope="row">COD</th>',
  );
});

test('a picture has its caption', () => {
  const asset = { _ref: 'image-abc-20x10-png' };
  expect(shown({ _type: 'picture', asset, caption: 'The outlet' })).toMatch(
    /<figure><img.*><figcaption>The outlet<\/figcaption><\/figure>/,
  );
});
