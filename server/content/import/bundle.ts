import { mkdir, open, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { isWorkbook, SAVE_AS_CSV } from '../../../domain/addresses/redirect-sheet';
import { Refusal } from '../../platform/refusal';
import { withWorkFolder } from '../../platform/storage/work-folder';
import { unpack } from './archive';
import { inMegabytes, LIMITS } from './limits';

/** What the operator named, opened: the documents' bytes, and where their assets are. */
export interface Bundle {
  /** The data file, as problems name it. */
  name: string;
  data: Buffer;
  /** Holds the data file. Every asset must be inside it. */
  folder: string;
  form: 'file' | 'folder' | 'archive';
  /** A folder for downloads, removed with the bundle. */
  scratch: string;
}

/** macOS leaves ._ twins and __MACOSX beside whatever it packs. */
const isClutter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

/** The one data file in a folder, or in the only folder inside it, as an export has it. */
async function findDataFile(folder: string, shownAs: string): Promise<string> {
  const inside = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !isClutter(name),
  );
  const named = (pattern: RegExp): string[] =>
    inside
      .filter((entry) => !entry.isDirectory() && pattern.test(entry.name))
      .map(({ name }) => name);
  const kinds = [/\.(ndjson|jsonl)$/i, /^(?!assets\.json$).*\.json$/i, /\.xml$/i];
  const [file, ...others] = kinds.map(named).find((names) => names.length > 0) ?? [];
  if (others.length > 0) {
    throw new Refusal(
      `${shownAs} holds several data files (${[file, ...others].join(', ')}). Keep one.`,
    );
  }
  if (file) return join(folder, file);

  const [only, ...more] = inside.filter((entry) => entry.isDirectory());
  if (only && more.length === 0) return findDataFile(join(folder, only.name), shownAs);
  throw new Refusal(`${shownAs} holds no .ndjson file, and no .xml file from WordPress.`);
}

/** Goes by the first bytes, because browsers and people rename downloads. */
async function formOf(path: string): Promise<Bundle['form']> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Refusal(`${path} does not exist.`) : error;
  });
  if (found.isDirectory()) return 'folder';
  if (!found.isFile())
    throw new Refusal(`${path} is not a file or a folder. Save it to a file first.`);

  const handle = await open(path);
  const { buffer } = await handle.read(Buffer.alloc(512)).finally(() => handle.close());
  const head = buffer.toString('latin1');
  if (isWorkbook(path, head)) throw new Refusal(`${path} is a workbook. ${SAVE_AS_CSV}`);
  if (head.startsWith('PK\x03\x04')) {
    throw new Refusal(`${path} is a zip file. Unzip it, and give the folder instead.`);
  }
  const isTar = /^ustar(\0| {2}\0)/.test(head.slice(257));
  return isTar || head.startsWith('\x1f\x8b') ? 'archive' : 'file';
}

async function openBundle(path: string, scratch: string): Promise<Bundle> {
  const form = await formOf(path);
  const root = form === 'archive' ? join(scratch, 'unpacked') : path;
  if (form === 'archive') {
    await mkdir(root);
    await unpack(path, root);
  }
  const file = form === 'file' ? path : await findDataFile(root, path);
  const name = join(path, relative(root, file));
  if ((await stat(file)).size > LIMITS.dataBytes) {
    throw new Refusal(`${name} is too large: the limit is ${inMegabytes(LIMITS.dataBytes)}.`);
  }
  return { name, data: await readFile(file), folder: await realpath(dirname(file)), form, scratch };
}

/** Opens a tarball, a folder or a data file for as long as the work takes. */
export async function withBundle<Result>(
  path: string,
  work: (bundle: Bundle) => Promise<Result>,
): Promise<Result> {
  return withWorkFolder(tmpdir(), async (scratch) => work(await openBundle(path, scratch)));
}
