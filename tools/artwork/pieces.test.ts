import { readFile, stat } from 'node:fs/promises';
import { brotliCompressSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sectionPicture, sectionTypes } from '../../schemas/sections';
import { farmland } from './aerial/farmland';
import { PIECES } from './pieces';
import { seeded } from './random';

const paths = Object.keys(PIECES);

describe('drawing', () => {
  it('gives the same scene for the same seed, and another for another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => farmland(seeded(seed)));
    // Compared as booleans, since a diff of two drawings runs to megabytes.
    expect(again === first).toBe(true);
    expect(other === first).toBe(false);
  });

  it.each(paths.filter((path) => /\.(svg|pdf)$/.test(path)))(
    'gives the committed %s',
    async (path) => {
      expect(await PIECES[path]!()).toBe(await readFile(path, 'utf8'));
    },
  );
});

describe('the committed files', () => {
  it.each(paths.filter((path) => /\.(mp4|webm)$/.test(path)))(
    'keep %s within 1 MB',
    async (path) => {
      expect((await stat(path)).size).toBeLessThanOrEqual(1_000_000);
    },
  );

  it('keep the pictures that ship with the pages small', async () => {
    expect(brotliCompressSync(await readFile('app/ui/contours.svg')).length).toBeLessThan(7000);
    expect((await stat('app/ui/blog-placeholder.svg')).size).toBeLessThan(2000);
  });

  it("give every section a small picture for the Studio's menu, and have none to spare", async () => {
    const wanted = sectionTypes.map(({ name }) => `public${sectionPicture(name)}`);
    const drawn = paths.filter((path) => path.includes('/section-pictures/'));
    expect(drawn.sort()).toEqual(wanted.sort());
    for (const path of wanted) expect((await stat(path)).size, path).toBeLessThan(3000);
  });

  it('hold an image of the stated size at each entry of favicon.ico', async () => {
    const icon = await readFile('public/favicon.ico');
    expect(icon.readUInt16LE(4)).toBe(3);
    for (const entry of [6, 22, 38]) {
      const start = icon.readUInt32LE(entry + 12);
      const image = icon.subarray(start, start + icon.readUInt32LE(entry + 8));
      expect((await sharp(image).metadata()).width).toBe(icon[entry]);
    }
  });
});
