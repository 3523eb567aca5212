import { expect, it } from 'vitest';
import { traceSources } from './sources';

const section = (_key: string, heading: string) => ({ _key, _type: 'prose', heading });
const about = {
  _id: 'about',
  _type: 'page',
  slug: { current: 'about' },
  sections: [section('a', 'Our work'), { _key: 'b', _type: 'banner' }, section('c', 'Our work')],
};
const sources = traceSources(
  [
    about,
    { ...about, _id: 'other', slug: { current: 'other' } },
    { _id: 'siteSettings', _type: 'siteSettings', address: 'Plot 1\nPune' },
    { _id: 'one', _type: 'testimonial', subject: 'On time', author: 'A client' },
    { _id: 'two', _type: 'testimonial', subject: 'Thorough', author: 'A client' },
  ],
  '/about',
);
const [first, second] = sources.sections('prose');

it('traces a repeated text to the section that it stands in', () => {
  expect(sources.text('Our work', first)).toMatchObject({
    document: about,
    path: 'sections[_key=="a"].heading',
  });
  expect(sources.text('Our work', second)?.path).toBe('sections[_key=="c"].heading');
});

it('traces a text from another document, whatever the page does to its spaces', () => {
  expect(sources.text('Thorough', first)).toMatchObject({ document: { _id: 'two' } });
  expect(sources.text(' Plot 1 Pune')).toMatchObject({ path: 'address' });
});

it('does not guess between fields that hold the same text', () => {
  expect(sources.text('A client', first)).toBeUndefined();
});
