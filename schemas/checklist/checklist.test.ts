import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedDocuments } from '../../seed';
import { launchChecklist, type ContentDocument } from '.';

function found(name: string, ...documents: object[]) {
  const checks = launchChecklist(documents as ContentDocument[], { mailSetUp: true });
  return checks.find((check) => check.name === name)!.findings;
}

const paragraph = (...texts: string[]) => ({
  _key: 'p',
  _type: 'block',
  children: texts.map((text) => ({ _type: 'span', text })),
});

it('has work to do on a new site, and none on a finished one', () => {
  const checks = launchChecklist(seedDocuments as ContentDocument[], { mailSetUp: false });
  const finished = [
    { _id: 'siteSettings', _type: 'siteSettings', phone: '+91 11 4000 0000', sample: false },
    { _id: 'a', _type: 'service', confirmed: true, subtitle: 'Valid for 5 years in most States' },
    { _id: 'b', _type: 'obligation', signOff: { by: 'The chief chemist', on: '2026-01-05' } },
    { _id: 'c', _type: 'counter', value: 15, label: 'Years of Experience' },
  ];

  expect(checks.filter(({ done }) => !done).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['placeholders', 'mail', 'samples', 'years', 'error-page', 'confirmed']),
  );
  expect(launchChecklist(finished, { mailSetUp: true }).filter(({ done }) => !done)).toEqual([]);
});

it('finds a sample at any depth, in a type that it has never heard of', () => {
  const cards = [
    { _key: 'x', sample: false },
    { _key: 'y', title: 'An award', sample: true },
  ];
  const document = { _id: 'a', _type: 'new', title: 'Awards', sections: [{ _key: 's', cards }] };

  expect(found('samples', document)).toEqual([
    {
      documentId: 'a',
      documentType: 'new',
      path: 'sections[_key=="s"].cards[_key=="y"].sample',
      where: 'Awards',
      detail: 'An award',
    },
  ]);
});

it('names each placeholder in the starting settings', () => {
  const settings = seedDocuments.find(({ _id }) => _id === 'siteSettings')!;
  expect(found('placeholders', settings).map(({ path }) => path)).toEqual(
    expect.arrayContaining(['email', 'phone', 'address', 'facebook.href']),
  );
});

it('compares years in text with the counter, even when part of the text is bold', () => {
  const about = {
    _id: 'a',
    _type: 'page',
    body: [paragraph('Over ', '13', ' years of expertise')],
  };
  const counter = { _id: 'c', _type: 'counter', label: 'Years of Experience' };

  expect(found('years', about, { ...counter, value: 15 })).toMatchObject([
    { path: 'value', detail: 'Says 15 years' },
    { path: 'body[_key=="p"]', detail: 'Says 13 years' },
  ]);
  expect(found('years', about, { ...counter, value: 13 })).toEqual([]);
});

it('asks for the half of a sign-off that is missing', () => {
  const rule = { _id: 'a', _type: 'obligation', signOff: { by: 'The chief chemist' } };
  expect(found('sign-off', rule)).toMatchObject([{ path: 'signOff.on' }]);
});

it('reads documents of any shape, since an import skips validation', () => {
  const name = fc.constantFrom('title', 'sample', 'signOff', 'children', 'value', 'label', 'href');
  const type = fc.constantFrom('counter', 'obligation', 'page', 'block');
  fc.assert(
    fc.property(fc.dictionary(name, fc.jsonValue()), type, (fields, _type) => {
      const samples = found('samples', { ...fields, _id: 'a', _type });
      expect(samples.some(({ path }) => path === 'sample')).toBe(fields.sample === true);
    }),
    { seed: 3 },
  );
});
