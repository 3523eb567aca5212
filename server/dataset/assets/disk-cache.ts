import { rmSync } from 'node:fs';
import { mkdir, readdir, readFile, open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';

const UNFINISHED = '.part';

/** A file takes at least a block, so counting blocks caps the number of tiny files as well. */
const BLOCK = 4096;

/** Files under a size cap, of which the least recently used go first. Its folder may be deleted. */
export class DiskCache {
  readonly #sizes: LRUCache<string, number>;

  private constructor(
    private readonly dir: string,
    maxBytes: number,
  ) {
    this.#sizes = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: (bytes) => Math.max(1, Math.ceil(bytes / BLOCK)) * BLOCK,
      noDisposeOnSet: true,
      dispose: (_bytes, name) => rmSync(join(dir, name), { force: true }),
    });
  }

  static async open(dir: string, maxBytes: number): Promise<DiskCache> {
    const cache = new DiskCache(dir, maxBytes);
    await mkdir(dir, { recursive: true });
    const files = await Promise.all(
      (await readdir(dir)).map(async (name) => ({ name, stats: await stat(join(dir, name)) })),
    );
    for (const { name, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs))
      await cache.#admit(name, stats.size);
    return cache;
  }

  async read(name: string): Promise<Buffer | undefined> {
    if (this.#sizes.get(name) === undefined) return undefined;
    return readFile(join(this.dir, name)).catch(() => undefined);
  }

  async write(name: string, bytes: Buffer): Promise<void> {
    const path = join(this.dir, name);
    await mkdir(this.dir, { recursive: true });
    // Browsers keep these for a year, so a crash must not leave half of one under its real name.
    const file = await open(path + UNFINISHED, 'w');
    try {
      await file.writeFile(bytes);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(path + UNFINISHED, path);
    await this.#admit(name, bytes.length);
  }

  removeStartingWith(prefix: string): void {
    for (const name of [...this.#sizes.keys()])
      if (name.startsWith(prefix)) this.#sizes.delete(name);
  }

  async #admit(name: string, bytes: number): Promise<void> {
    if (!name.endsWith(UNFINISHED)) this.#sizes.set(name, bytes);
    if (!this.#sizes.has(name)) await rm(join(this.dir, name), { force: true, recursive: true });
  }
}
