import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSwitchedOff } from '../features';
import { safeHref } from './links';

test.each([
  ['/contact', '/contact'],
  [' /about#team\n', '/about#team'],
  ['#enquiry', '#enquiry'],
  ['HTTPS://CPCB.nic.in/Rules', 'https://cpcb.nic.in/Rules'],
  ['www.cpcb.nic.in/rules', 'https://www.cpcb.nic.in/rules'],
  ['info@example.com', 'mailto:info@example.com'],
  ['tel:+912223456789', 'tel:+912223456789'],
])('%j leads to %s', (typed, href) => {
  expect(safeHref(typed)).toBe(href);
});

test.each([
  'javascript:alert(1)',
  ' JaVa\tScript:alert(1)',
  '\u0001javascript:alert(1)',
  'data:text/html,hello',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\n/elsewhere.example',
  'contact',
  '',
  `/${'x'.repeat(2000)}`,
  null,
  7,
])('%j is refused', (typed) => {
  expect(safeHref(typed)).toBeNull();
});

test('whatever is typed, a browser reads the result as an allowed protocol, and a path as ours', () => {
  const piece = fc.constantFrom(
    'javascript',
    'https',
    'data',
    ':',
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '\0',
    '#',
    '@',
    'a.in',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      const href = safeHref(pieces.join(''));
      if (href === null) return;
      const url = new URL(href, 'https://ours.test');
      expect(['https:', 'http:', 'mailto:', 'tel:']).toContain(url.protocol);
      if (href.startsWith('/')) expect(url.host).toBe('ours.test');
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a switched-off feature takes everything under its path, and nothing beside it', () => {
  const off = { checker: false, search: true };
  expect(isSwitchedOff('/compliance-check?site=industry', off)).toBe(true);
  expect(isSwitchedOff('/Compliance-Check/result', off)).toBe(true);
  expect(isSwitchedOff('/compliance-checklist', off)).toBe(false);
  expect(isSwitchedOff('/search', off)).toBe(false);
  expect(isSwitchedOff('/insights', off)).toBe(false);
});
