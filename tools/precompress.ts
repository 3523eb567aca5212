import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Above this size brotli's best level takes many seconds, and only staff load such files. */
const LARGE_BYTES = 500_000;

/** Writes a .br and a .gz beside every text file, for the server to send as they are. */
export async function precompress(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  const files = names
    .filter((name) => /\.(js|css|svg)$/.test(name))
    .map((name) => join(folder, name));
  await Promise.all(
    files.map(async (file) => {
      const text = await readFile(file);
      const params = { [constants.BROTLI_PARAM_QUALITY]: text.length > LARGE_BYTES ? 9 : 11 };
      await writeFile(`${file}.br`, await promisify(brotliCompress)(text, { params }));
      await writeFile(`${file}.gz`, await promisify(gzip)(text, { level: 9 }));
    }),
  );
}
