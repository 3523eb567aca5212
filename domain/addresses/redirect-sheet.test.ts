import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { AddressBook, type Redirect } from './address-book';
import { planRedirects } from './redirect-plan';
import { MAX_SHEET_ROWS, readRedirectSheet, type SheetRow } from './redirect-sheet';

function rowsIn(text: string): SheetRow[] {
  const sheet = readRedirectSheet(text);
  if ('refusal' in sheet) throw new Error(sheet.refusal);
  return sheet.rows;
}

const read = (text: string) => rowsIn(text).map(({ from, to, fault }) => fault ?? `${from} ${to}`);

describe('reading a sheet', () => {
  it.each([
    '/a,/b\n/c,/d',
    '\ufeffsep=;\r\nOld URL;New URL\r\n/a;/b\r\n;\r\n/c;/d\r\n',
    'Redirects from old to new,,\n,,\nfrom,to,notes\n/a,/b,"one, two"\n/c,/d,see /e',
    'Old URL, New URL\n/a, /b\n/c, /d',
    'Site move\n/a;/b;see /x\n/c;/d;see /y',
    'Site move\n/a\t/b\r/c\t/d',
    'New title,new_url,Old title,oldUrl\nB,/b,A,/a\nD,/d,C,/c',
    'No.,URL,Code,Redirect URL\n1,/a,404,/b\n2,/c,404,/d',
    'Site:,https://old.example/\nNew URL,Old URL\n/b,/a\n/d,/c',
    'Site:,https://old.example/\n/a,/b\n/c,/d',
    'old-firm.in\nCurrent URL,Old URL\n/b,/a\n/d,/c',
    'Before,After\n/a,/b\n/c,/d',
    'Link,Page\n/a,/b\n/c,/d',
    'पुराना पता,नया पता\n/a,/b\n/c,/d',
    'old,new\n/a,/b\nold,new\n/c,/d',
    '/a,/b,"urgent\n"/c", "/d"',
    '/a   ->  /b\n/c -> /d',
    'Redirect 301 /a /b\nRedirect 301 /c /d',
  ])('%j is two rows', (text) => {
    expect(read(text)).toEqual(['/a /b', '/c /d']);
  });

  it('keeps a first row whose addresses have no slash', () => {
    expect(read('old-page.html,new-page\n/c,/d')).toEqual(['old-page.html new-page', '/c /d']);
  });

  it('gives back any addresses, however they were saved', () => {
    const piece = fc.constantFrom('a', 'old', 'सेवा', ',', ';', ' x', '/', '?id=1', '"', '%20');
    const address = fc
      .array(piece, { minLength: 1, maxLength: 5 })
      .map((all) => `/${all.join('')}`);
    const saved = fc.record({
      pairs: fc.array(fc.tuple(address, address), { minLength: 1 }),
      above: fc.constantFrom(
        [],
        [['Old address', 'New address']],
        [['Our move'], [], ['From', 'To']],
      ),
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n'),
      quotes: fc.boolean(),
    });
    fc.assert(
      fc.property(saved, ({ pairs, above, ...manner }) => {
        const rows = pairs.map(([from, to], place) => ({
          row: above.length + place + 1,
          from,
          to,
        }));
        expect(rowsIn(Papa.unparse([...above, ...pairs], manner))).toEqual(rows);
      }),
      { seed: 3 },
    );
  });

  it.each([
    ['"/a","/b",0,301,"url",7,"","active"', '/a /b'],
    ['"/a","/b",0,301,"url",7,"","disabled"', 'switched off'],
    ['"/a","",0,410,"error",7,"","active"', 'answered 410'],
    ['"/a","/unknown",0,301,"url",7,"","active"', 'no new address'],
    ['"^/old/(.*)","/new/$1",1,301,"url",0,"","active"', '/old/* /new/*'],
    ['"^\\/old\\/.*$","/new",1,301,"url",0,"","active"', '/old/* /new'],
    ['"^/old(/.*)?$","/new$1",1,301,"url",0,"","active"', '/old/* /new/*'],
    ['"(?i)^/a\\.php\\?id=1/?$","/b",1,301,"url",0,"","active"', '/a.php?id=1 /b'],
    ['"^/(\\d{4})/(.*)","/$2",1,301,"url",0,"","active"', 'cannot be carried'],
    ['"^/team.*","/about",1,301,"url",0,"","active"', 'cannot be carried'],
    ['"/hindi/??????","/b",0,301,"url",0,"","active"', 'CSV UTF-8'],
    ['"^/old/(.*)","/new/$1.html",1,301,"url",0,"","active"', 'cannot be carried'],
  ])("the Redirection plugin's %s gives %j", (row, expected) => {
    const text = `source,target,regex,code,type,hits,title,status\n"/y","/z",0,301,"url",0,"","active"\n${row}\n`;
    expect(read(text)).toEqual(['/y /z', expect.stringContaining(expected)]);
  });

  it('refuses one column, and too many rows, but not empty ones', () => {
    expect(() => read('/a\n/b')).toThrow('No row has two addresses');
    expect(() => read('/a,/b\n'.repeat(MAX_SHEET_ROWS + 1))).toThrow('more than 50,000 rows');
    expect(read(`/a,/b\n${',\n'.repeat(2 * MAX_SHEET_ROWS)}`)).toEqual(['/a /b']);
  });
});

describe('planning a sheet', () => {
  const pages = ['about', 'services'].map((current) => ({
    _id: `page-${current}`,
    _type: 'page',
    slug: { current },
  }));
  const plan = (text: string, redirects: Redirect[] = []) =>
    planRedirects(rowsIn(text), new AddressBook({ pages, redirects }, 'https://new.example'));

  it.each([
    ['https://www.ermc.in/About/', { documentId: 'page-about' }],
    ['https://new.example/about', { documentId: 'page-about' }],
    ['about', { documentId: 'page-about' }],
    ['ermc.in/about/#team', { href: '/about#team' }],
    ['/insights/', { href: '/insights' }],
    ['https://cpcb.nic.in/about', { href: 'https://cpcb.nic.in/about' }],
  ])('a destination of %s is kept as %j', (to, kept) => {
    const [{ redirect }] = plan(`http://ermc.in/Old.php?id=1,${to}`);
    expect(redirect).toEqual({ _id: expect.any(String), from: '/Old.php?id=1', ...kept });
  });

  it('says what becomes of each row', () => {
    const stored = ['/kept', '/changed'].map((from) => ({
      _id: `id${from}`,
      from,
      href: '/about',
    }));
    const rows = {
      '/a,/b': 'add',
      '/A/,/b': 'needless Row 1 says the same.',
      '/a,/about': 'unusable Row 1 has this old address too, and leads to /b.',
      '/b,/a': 'unusable This would send visitors round in a circle.',
      '/KEPT,/about/': 'same',
      '/changed,/services': 'replace Today it leads to /about.',
      '/about/,/about': 'needless The page has kept its address.',
      '/services,/about': 'add A page is published at this address.',
      '/c,/servcies': 'add No page is published at /servcies',
      '/d,javascript:alert(1)': 'unusable Use a path',
      '/e,N/A': 'unusable It has no new address.',
      '/f,/f/': 'unusable The address is unchanged',
      '/g/*,/insihgts/*': 'add No page is published under /insihgts/.',
      '/h/*,/insights/*': 'add undefined',
      '/staff/x,/about': 'unusable /staff/x is kept',
    };
    const planned = plan(Object.keys(rows).join('\n'), stored);
    const said = planned.map(({ outcome, note, caution }) => `${outcome} ${note ?? caution}`);
    expect(said).toEqual(Object.values(rows).map((words) => expect.stringContaining(words)));
    expect(planned[5].redirect?._id).toBe('id/changed');
  });

  it('judges the other rows by a redirect that may not be replaced', () => {
    const outcomes = (mayReplace: boolean) => {
      const book = new AddressBook({ pages, redirects: [{ _id: 'r', from: '/a', href: '/b' }] });
      const planned = planRedirects(rowsIn('/a,/about\n/b,/a'), book, { mayReplace });
      return planned.map(({ outcome }) => outcome);
    };
    expect(outcomes(true)).toEqual(['replace', 'add']);
    expect(outcomes(false)).toEqual(['kept', 'unusable']);
  });

  it('leaves alone a redirect that staff have since given another old address', () => {
    const edited = { ...plan('/a,/about')[0].redirect!, from: '/other' };
    expect(plan('/a,/about', [edited])[0].redirect?._id).toBe(`${edited._id}-2`);
  });

  it('changes nothing the second time', () => {
    const path = fc.constantFrom('/a', '/A/', '/b', '/c', '/c/*', '/?p=1', '/about', 'ermc.in/b');
    const sheet = fc.array(fc.tuple(path, path), { minLength: 1 }).map((rows) => rows.join('\n'));
    const after = (text: string, before: Redirect[]): Redirect[] => {
      const all = [...before, ...plan(text, before).flatMap(({ redirect }) => redirect ?? [])];
      return [...new Map(all.map((redirect) => [redirect._id, redirect])).values()];
    };
    fc.assert(
      fc.property(sheet, sheet, (earlier, text) => {
        const stored = after(text, after(earlier, []));
        expect(after(text, stored)).toEqual(stored);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
