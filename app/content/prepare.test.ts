import { expect, test } from 'vitest';
import { dialLink } from './dial-link';
import { groupServices } from './group-services';
import { prepare } from './prepare.server';

const around = {
  assets: { baseUrl: '/cms', projectId: 'local', dataset: 'production' },
  features: { search: false },
};
const asset = { _ref: 'image-abc123-2000x1000-jpg' };

test('a picture becomes its cropped address and size, with the hotspot inside the crop', () => {
  const crop = { left: 0.5, right: 0, top: 0, bottom: 0.2 };
  const picture = { _type: 'picture', asset, alt: 'A plant', crop, hotspot: { x: 0.75, y: 0.2 } };
  expect(prepare(picture, around)).toMatchObject({
    src: '/cms/images/local/production/abc123-2000x1000.jpg?rect=1000,0,1000,800&auto=format',
    width: 1000,
    height: 800,
    alt: 'A plant',
    focus: '50% 25%',
  });
});

test('a picture or file without a usable asset becomes null', () => {
  const broken = [
    { _type: 'picture', alt: 'Not uploaded yet' },
    { _type: 'picture', asset: { _ref: 'something-else' } },
    { _type: 'picture', asset, crop: { left: 0.5, right: 0.5 } },
    { _type: 'file' },
  ];
  expect(broken.map((value) => prepare(value, around))).toEqual([null, null, null, null]);
});

test('lists lose broken references, and links are checked at any depth', () => {
  const markDefs = [
    { href: 'javascript:alert(1)' },
    { href: '/search?q=cto' },
    { href: 'cpcb.nic.in' },
  ];
  expect(prepare({ related: [null, { body: [{ markDefs }] }] }, around)).toEqual({
    related: [
      { body: [{ markDefs: [{ href: null }, { href: null }, { href: 'https://cpcb.nic.in/' }] }] },
    ],
  });
});

test.each([
  ['+91 98765 43210', 'tel:+919876543210'],
  ['+91 (0)22 2345-6789', 'tel:+912223456789'],
  ['(022) 2345 6789 ext. 12', 'tel:02223456789'],
  ['Mob: 98765 43210 / 98765 43211', 'tel:9876543210'],
  ['To be announced', null],
  [undefined, null],
])('the number %j dials %s', (typed, href) => {
  expect(dialLink(typed)).toBe(href);
});

test('a service whose group is missing is still listed, and an empty group is not', () => {
  const [first, empty, last] = [{ _id: 'first' }, { _id: 'empty' }, { _id: 'last' }];
  const [placed, orphan] = [{ group: 'first' }, { group: 'deleted' }];
  expect(groupServices([first, empty, last], [orphan, placed])).toEqual([
    { group: first, members: [placed] },
    { group: last, members: [orphan] },
  ]);
  expect(groupServices([], [orphan])).toEqual([{ members: [orphan] }]);
});
