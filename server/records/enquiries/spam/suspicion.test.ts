import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anEnquiry } from '../../../../tests/support/enquiries';
import type { NewEnquiry } from '../enquiry';
import { findSuspicion } from './suspicion';

it.each([
  { message: 'URGENT!!! CLOSURE NOTICE RECEIVED. CALL TODAY' },
  { message: 'हमें ईपीआर पंजीकरण चाहिए।' },
  { message: 'Papers: https://drive.example/a and https://drive.example/b. See www.plant.example' },
  { message: 'The SEO (Senior Environmental Officer) has asked for a bank guarantee.' },
  { message: 'The SEO sent this notice: https://drive.example/notice' },
  { message: 'We found you on the first page of Google. Our site is https://plant.example' },
  { message: 'Need a traffic study for our township, and a specialist for the STP.' },
  { name: 'M/s Shah & Sons (P) Ltd.', trap: ' ' },
])('lets %j through', (changes) => {
  expect(findSuspicion(anEnquiry(changes))).toBeUndefined();
});

it.each([
  [{ trap: 'https://robot.example' }, 'hidden field'],
  [{ name: 'qTzHkWpLxNbRvYcMdF' }, 'random letters'],
  [{ subject: '', message: 'Продвижение сайтов недорого' }, 'a script not used in India'],
  [{ name: 'https://pills.example' }, 'a link in place of a name'],
  [{ message: '[URL=http://pills.example]buy[/URL]' }, 'forum link markup'],
  [{ message: 'http://a.example '.repeat(8) }, '8 links'],
  [{ message: 'Our SEO services bring backlinks.' }, 'sales talk (seo services, backlinks'],
  [{ subject: 'Guest\u200b post', message: 'www.blog.example' }, 'a link and sales talk'],
])('holds %j, and says why', (changes, reason) => {
  expect(findSuspicion(anEnquiry(changes))).toContain(reason);
});

it("does not take an applicant's past work for a pitch", () => {
  const sent = anEnquiry({ subject: '', message: 'I did digital marketing and web design.' });
  expect(findSuspicion(sent)).toContain('sales talk');
  expect(findSuspicion(sent, 'application')).toBeUndefined();
});

it('holds a form with long runs of random letters in every field', () => {
  const letter = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const word = fc.noBias(fc.string({ unit: letter, minLength: 14, maxLength: 24 }));
  const fields = fc.record({ name: word, city: word, subject: word, message: word });
  const isHeld = (changes: Partial<NewEnquiry>) => Boolean(findSuspicion(anEnquiry(changes)));
  fc.assert(fc.property(fields, isHeld), { seed: 1, numRuns: 500 });
});

it('never holds a client for their initials and acronyms', () => {
  const capital = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const capitals = fc.string({ unit: capital, minLength: 1, maxLength: 6 });
  const property = fc.property(capitals, capitals, fc.array(capitals), (initials, city, terms) => {
    const [name, message] = [`${initials}Prasad`, terms.join(' ')];
    return !findSuspicion(anEnquiry({ name, city, subject: city, message }));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

// docs/enquiries.md gives these figures. After changing the rules, write a new held-out set.
it.each([
  ['tuning', { spam: [126, 145], client: [0, 142] }],
  ['held-out', { spam: [32, 40], client: [2, 40] }],
])('holds the documented share of the %s set', (set, documented) => {
  const file = readFileSync(`tests/fixtures/spam/${set}.psv`);
  const rows = parse<NewEnquiry & { label: string }>(file, {
    columns: true,
    delimiter: '|',
    quote: false,
  });
  const tally = (wanted: string) => {
    const all = rows.filter(({ label }) => label === wanted);
    return [all.filter((row) => findSuspicion(anEnquiry(row))).length, all.length];
  };
  expect({ spam: tally('spam'), client: tally('client') }).toEqual(documented);
});

it('reads typed answers as it does a message, and gives a robot no credit for a choice', () => {
  const judge = (...answers: NonNullable<NewEnquiry['answers']>) =>
    findSuspicion(anEnquiry({ subject: 'Call back', message: '', answers }));
  const typed = (answer: string) => ({ question: 'What is it about?', answer, isOwnWords: true });
  const chosen = { question: 'Which?', answer: 'Consent to operate' };

  expect(judge()).toBeUndefined();
  expect(judge(typed('MPCBRDNGP'), typed('GJPCBXYZQ'), typed('WBPCBKLKT'))).toBeUndefined();
  expect(judge(chosen, typed('Our SEO services bring backlinks.'))).toContain('sales talk');
});
