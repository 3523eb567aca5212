import { createHash, randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import type { Asset } from '../asset-names';

export interface Received {
  path: string;
  sha1: string;
  size: number;
}

export const assetsFolder = (dir: string): string => resolve(dir, 'assets');

/** The uploaded originals. Each is named after its content, so none is ever rewritten. */
export class AssetFiles {
  readonly #assets: string;
  readonly #incoming: string;

  private constructor(dir: string) {
    this.#assets = assetsFolder(dir);
    this.#incoming = resolve(dir, 'incoming');
  }

  static async open(dir: string): Promise<AssetFiles> {
    const files = new AssetFiles(dir);
    await rm(files.#incoming, { recursive: true, force: true });
    await mkdir(files.#incoming, { recursive: true });
    await mkdir(files.#assets, { recursive: true });
    return files;
  }

  pathOf({ name }: Asset): string {
    return join(this.#assets, name);
  }

  /**
   * Streams `body` to a temporary file, lends that to `use`, and removes it unless it was kept.
   * `checkSize` sees the running total, and throws to stop.
   */
  async receive<Result>(
    body: Readable,
    checkSize: (bytes: number) => void,
    use: (received: Received) => Promise<Result>,
  ): Promise<Result> {
    const path = join(this.#incoming, randomUUID());
    const hash = createHash('sha1');
    let size = 0;
    try {
      const file = await open(path, 'wx');
      try {
        // Destroying the request would cut off the message that says why it was refused.
        for await (const chunk of body.iterator({ destroyOnReturn: false })) {
          const bytes = chunk as Buffer;
          checkSize((size += bytes.length));
          hash.update(bytes);
          await file.appendFile(bytes);
        }
        await file.sync();
      } finally {
        body.resume();
        await file.close();
      }
      return await use({ path, sha1: hash.digest('hex'), size });
    } finally {
      await rm(path, { force: true });
    }
  }

  async keep({ path }: Received, asset: Asset): Promise<void> {
    await rename(path, this.pathOf(asset));
    // The new name has to reach the disk before the document that promises it.
    if (process.platform === 'win32') return;
    const folder = await open(this.#assets, 'r');
    await folder.sync().finally(() => folder.close());
  }

  /** Synchronous, so that it cannot overtake a later upload of the same content. */
  remove(asset: Asset): void {
    rmSync(this.pathOf(asset), { force: true });
  }
}
