import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

const linksIn = (page: string): string[] =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => link!);

/** As GitHub makes them from the headings. */
const anchorsIn = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
}

it('every link in the manual leads to a file, and to a heading that it has', () => {
  const broken = ['README.md', 'CONTRIBUTING.md', ...MANUAL].flatMap((page) =>
    linksIn(page).flatMap((link) => (resolves(page, link) ? [] : `${page}: ${link}`)),
  );
  expect(broken).toEqual([]);
});

it('the README lists every page of the manual', () => {
  const listed = linksIn('README.md');
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});
