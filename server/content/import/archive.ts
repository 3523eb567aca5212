import { createReadStream } from 'node:fs';
import { win32 } from 'node:path';
import { extract, Parser, type ReadEntry } from 'tar';
import { Refusal } from '../../platform/refusal';
import { inMegabytes, LIMITS } from './limits';

const PLAIN_ENTRIES = ['File', 'OldFile', 'ContiguousFile', 'Directory'];

function objection({ path, type }: ReadEntry, entries: number, bytes: number): string | undefined {
  if (!PLAIN_ENTRIES.includes(type)) {
    return `holds ${JSON.stringify(path)}, which is a link or a device. Only files and folders are allowed`;
  }
  // The Windows test also knows /etc, so it serves for an archive made anywhere.
  if (win32.isAbsolute(path) || path.split(/[/\\]/).includes('..')) {
    return `holds ${JSON.stringify(path)}, which is outside its folder`;
  }
  if (entries > LIMITS.archiveEntries) return `holds more than ${LIMITS.archiveEntries} files`;
  if (bytes > LIMITS.archiveBytes) {
    return `is too large: the limit is ${inMegabytes(LIMITS.archiveBytes)} unpacked`;
  }
}

/** Reads the headers alone, so that an unsafe or oversized archive never reaches the disk. */
function inspect(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const input = createReadStream(file);
    let entries = 0;
    let bytes = 0;
    function stop(error: Error): void {
      input.destroy();
      reject(error);
    }
    function look(entry: ReadEntry): void {
      bytes += entry.size;
      const reason = objection(entry, ++entries, bytes);
      if (reason) stop(new Refusal(`${file} ${reason}.`));
      else entry.resume();
    }
    const parser = new Parser({ strict: true, onReadEntry: look });
    parser.on('error', stop).on('end', resolve);
    input.on('error', stop).pipe(parser as unknown as NodeJS.WritableStream);
  });
}

/** Unpacks a tarball, gzipped or not, into an empty folder. */
export async function unpack(file: string, folder: string): Promise<void> {
  try {
    await inspect(file);
    await extract({ file, cwd: folder, strict: true, preserveOwner: false, noMtime: true });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${file} cannot be unpacked. Is it a whole tarball? (${(error as Error).message})`,
    );
  }
}
