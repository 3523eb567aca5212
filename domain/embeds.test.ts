import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFilm, checkMap, FRAMES, readFilm, readMap } from './embeds';

const SEEDED = { seed: 13, numRuns: 300 };

/** The ways that an address reaches the field. */
const pasting = fc.constantFrom<(address: string) => string>(
  (address) => address,
  (address) => ` ${address}\n`,
  (address) => `\u200b${address}`,
  (address) => address.replace('https://', ''),
  (address) => address.replace('https://', 'http://'),
  (address) => `Watch our film: ${address}.`,
  (address) => `<iframe width="560" src="${address.replaceAll('&', '&amp;')}" title="A"></iframe>`,
  (address) => `<div><IFRAME\nSRC='${address.replace('https:', '')}'></IFRAME></div>`,
);

test('every way of sharing a YouTube film gives that film, from the same second', () => {
  const shared = fc.constantFrom(
    'https://www.youtube.com/watch?v=ID&',
    'https://m.youtube.com/watch?app=desktop&v=ID&list=PL1&',
    'https://youtu.be/ID?si=Ab_c&',
    'https://youtube.com/shorts/ID?feature=share&',
    'https://www.youtube.com/live/ID?',
    'https://www.youtube-nocookie.com/embed/ID?',
    'https://studio.youtube.com/video/ID/edit?',
  );
  const start = fc.constantFrom('t=3725', 't=3725s', 't=1h2m5s', 'start=3725', 'a#t=62m5s');
  fc.assert(
    fc.property(fc.stringMatching(/^[\w-]{11}$/), shared, start, pasting, (id, form, at, paste) => {
      expect(readFilm(paste(form.replace('ID', id) + at))).toMatchObject({
        href: `https://www.youtube.com/watch?v=${id}&t=3725s`,
        frame: `${FRAMES.youTube}${id}?autoplay=1&rel=0&start=3725`,
        upright: form.includes('shorts'),
      });
    }),
    SEEDED,
  );
});

test('every way of sharing an unlisted Vimeo film keeps its key', () => {
  const shared = fc.constantFrom(
    'https://vimeo.com/ID/KEY',
    'https://vimeo.com/ID/KEY?share=copy',
    'https://vimeo.com/manage/videos/ID/KEY',
    'https://player.vimeo.com/video/ID?badge=0&h=KEY',
  );
  const keys = fc.stringMatching(/^[\da-f]{10}$/);
  fc.assert(
    fc.property(fc.nat(), keys, shared, pasting, (id, key, form, paste) => {
      expect(readFilm(paste(form.replace('ID', `${id}`).replace('KEY', key)))).toMatchObject({
        href: `https://vimeo.com/${id}/${key}`,
        frame: `${FRAMES.vimeo}${id}?h=${key}&autoplay=1&dnt=1`,
      });
    }),
    SEEDED,
  );
});

test.each([
  ['https://vimeo.com/channels/water/123#t=1m5s', 'https://vimeo.com/123#t=65s'],
  ['https://vimeo.com/123?share=copy#t=1:05', 'https://vimeo.com/123#t=65s'],
  ['https://vimeo.com/showcase/9/video/123', 'https://vimeo.com/123'],
  ['https://vimeo.com/groups/plants/videos/123', 'https://vimeo.com/123'],
  ['https://youtu.be/abcdefghijk?t=soon', 'https://www.youtube.com/watch?v=abcdefghijk'],
])('%s is the film at %s', (pasted, href) => {
  expect(readFilm(pasted)?.href).toBe(href);
});

test.each([
  'https://www.youtube.com/@firm',
  'https://www.youtube.com/playlist?list=PL1',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'https://youtu.be/cut-short',
  'https://vimeo.com/showcase/123',
  'https://youtube.com.elsewhere.example/watch?v=abcdefghijk',
  'https://youtube.com@elsewhere.example/watch?v=abcdefghijk',
  'https://notyoutube.com/watch?v=abcdefghijk',
  'javascript:alert(1)//youtu.be/abcdefghijk',
  `https://youtu.be/abcdefghijk?${'x'.repeat(4000)}`,
])('%s is no film, and staff are told what to paste', (pasted) => {
  expect(readFilm(pasted)).toBeNull();
  expect(checkFilm(pasted)).toContain('press Share');
});

test.each([
  [undefined, 'Plot 4,\n MIDC!\nPune', '!1sPlot%204%2C%20MIDC%20%2C%20Pune'],
  ['  ', 'Pune', '!1sPune'],
  ['https://maps.app.goo.gl/Ab1', 'Pune', '!1sPune'],
  ['https://www.google.co.in/maps/place/A/@18.1,73.1,17z/data=!3d18.5!4d73.8', '', '18.5%2C73.8'],
  ['https://www.google.com/maps/place/Sample+Park,+Pune', '', '!1sSample%20Park%2C%20Pune'],
  ['https://maps.google.com/?q=Pune', '', '!1sPune'],
  [
    `<iframe src="https://www.google.com/maps/embed?pb=!1m1!2sSt%20Mary's"></iframe>`,
    '',
    `?pb=!1m1!2sSt%20Mary's`,
  ],
  ['https://www.openstreetmap.org/#map=17/18.5/73.8', '', 'marker=18.5,73.8'],
  ['https://www.openstreetmap.org/?mlat=18.5&mlon=73.8#map=9/18/73', '', 'marker=18.5,73.8'],
  [
    'https://www.openstreetmap.org/export/embed.html?bbox=73%2C18%2C74%2C19',
    '',
    'marker=18.5,73.5',
  ],
])('the map of %j and %j ends in %s', (pasted, address, end) => {
  expect(readMap(pasted, address)?.frame.slice(-end.length)).toBe(end);
});

test('staff are told what a map lacks', () => {
  expect(checkMap(undefined, ' ')).toContain('Type the postal address');
  expect(checkMap('https://maps.app.goo.gl/Ab1', '')).toContain('does not say where');
  expect(checkMap('https://maps.example/pune', 'Pune')).toContain('not a place on Google Maps');
});

test('whatever is pasted, a frame is one that the policy allows and a link is https', () => {
  const start = fc.constantFrom(
    'https://youtu.be/abcdefghijk',
    'https://vimeo.com/1?h=',
    'https://www.google.com/maps/embed?pb=',
    'https://www.google.com/maps/place/%',
    'http://maps.app.goo.gl/',
    'https://www.openstreetmap.org/?mlat=1&mlon=2',
  );
  const text = fc.string({ unit: fc.constantFrom(...'/.?&#%"<> \\1aé', '\ud800') });
  const pasted = fc.oneof(
    fc.anything(),
    fc.tuple(start, text).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(pasted, fc.oneof(text, fc.anything()), (paste, address) => {
      for (const embed of [readFilm(paste), readMap(paste, address)]) {
        if (!embed) continue;
        const { href } = new URL(embed.frame);
        expect(Object.values(FRAMES).some((allowed) => href.startsWith(allowed))).toBe(true);
        expect(embed.href).toMatch(/^https:\/\//);
      }
    }),
    SEEDED,
  );
});
