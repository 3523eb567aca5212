import { expect, it } from 'vitest';
import { isLeftBehind, type VideoSection } from './hero-video';

const upload = (_ref: string) => ({ asset: { _ref } });
const published = { video: upload('mp4'), videoWebm: upload('webm'), image: upload('jpg') };

it.each<[string, VideoSection, string[]]>([
  ['nothing has changed', {}, []],
  ['only the picture is new', { image: upload('new') }, []],
  ['only the MP4 is new', { video: upload('new') }, ['image', 'videoWebm']],
  ['the MP4 is new and the WebM cleared', { video: upload('new'), videoWebm: {} }, ['image']],
  ['all are new', { video: upload('a'), videoWebm: upload('b'), image: upload('c') }, []],
  ['the MP4 is removed', { video: undefined }, ['videoWebm']],
])('finds what belongs to the old video when %s', (_, change, left) => {
  const draft = { ...published, ...change };
  const fields = ['image', 'videoWebm'] as const;
  expect(fields.filter((field) => isLeftBehind(field, draft, published))).toEqual(left);
});

it('finds nothing in a section that was never published', () => {
  expect(isLeftBehind('image', published, null)).toBe(false);
});
