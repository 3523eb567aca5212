import { statfs } from 'node:fs/promises';

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** A write that fails gives back what it took, so a full disk rarely shows exactly nothing free. */
export async function isDiskFull(folder: string): Promise<boolean> {
  return (await freeBytes(folder).catch(() => Infinity)) < 2 * 1024 * 1024;
}
