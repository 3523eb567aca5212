import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const range = (from: number, to: number) =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, step) => from + step));

/** Latin-1 and typographic punctuation. Any other letter comes from the device's own fonts. */
const LETTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}‘’“”–—…•€™−`;

const FONTS = [
  { name: 'inter', family: 'inter', wght: { min: 400, max: 650 } },
  { name: 'fraunces', family: 'fraunces', wght: 420 },
  { name: 'fraunces-bold', family: 'fraunces', wght: 650 },
];

/**
 * Cuts fontsource's variable fonts down to the letters and weights that the theme uses, which
 * halves what a first visit waits for. They are then imported as `~fonts/<name>.woff2`.
 */
export function subsetFonts(): Plugin {
  return {
    name: 'subset-fonts',
    async config() {
      const recipe = createHash('sha1')
        .update(JSON.stringify([LETTERS, FONTS]))
        .digest('hex');
      const folder = resolve('.cache/fonts', recipe);
      await mkdir(folder, { recursive: true });
      for (const { name, family, wght } of FONTS) {
        const file = `${folder}/${name}.woff2`;
        if (existsSync(file)) continue;
        const whole = await readFile(
          `node_modules/@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`,
        );
        await writeFile(
          file,
          await subsetFont(whole, LETTERS, { targetFormat: 'woff2', variationAxes: { wght } }),
        );
      }
      return { resolve: { alias: { '~fonts': folder } } };
    },
  };
}
