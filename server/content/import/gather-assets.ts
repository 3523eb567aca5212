import { readdir, readFile } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import pLimit from 'p-limit';
import { decode } from '../../platform/decode';
import { assetFields, parseAssetField, pointAtAsset, type AssetFile } from '../assets';
import { isFields, type Entry, type Fields } from '../document';
import { problemIn, type Problem } from '../problem';
import type { Progress } from '../progress';
import type { AssetStore } from './asset-store';
import type { Bundle } from './bundle';
import { locateAsset, unescaped } from './locate-asset';

const CAPTIONS = ['altText', 'creditLine', 'description', 'label', 'title'];
const EXPORTED_NAME = /^[0-9a-f]{40}/;

export interface Gathered {
  /** The stand-in ids of an export's assets, which come along even when nothing uses them. */
  library: string[];
  problems: Problem[];
}

/** An export's assets.json, which holds each asset's original name and captions. */
async function readNotes({ folder }: Bundle): Promise<Fields> {
  try {
    const notes: unknown = JSON.parse(decode(await readFile(join(folder, 'assets.json'))).text);
    return isFields(notes) ? notes : {};
  } catch {
    return {}; // Sanity treats it as optional too.
  }
}

async function exportedAssets({ folder, form }: Bundle): Promise<string[]> {
  if (form === 'file') return [];
  const lists = ['image', 'file'].map(async (kind) =>
    (await readdir(join(folder, `${kind}s`)).catch(() => []))
      .filter((name) => EXPORTED_NAME.test(name))
      .map((name) => `${kind}@file://./${kind}s/${name}`),
  );
  return (await Promise.all(lists)).flat();
}

function describe(address: string, note: unknown): Pick<AssetFile, 'filename' | 'captions'> {
  const texts = Object.entries(isFields(note) ? note : {}).filter(
    (pair): pair is [string, string] => typeof pair[1] === 'string',
  );
  // @sanity/export saves a file whose extension has a digit as <hash>-mp4.bin.
  const saved = unescaped(win32.basename(address.replace(/\?.*/, ''))).replace(
    /-(\w+)\.bin$/,
    '.$1',
  );
  return {
    filename: Object.fromEntries(texts).originalFilename ?? saved,
    captions: Object.fromEntries(texts.filter(([name]) => CAPTIONS.includes(name))),
  };
}

/** Finds and checks every asset, and points the documents at it. Nothing is uploaded yet. */
export async function gatherAssets(
  entries: Entry[],
  bundle: Bundle,
  assets: AssetStore,
  progress: Progress,
): Promise<Gathered> {
  const notes = await readNotes(bundle);

  async function idFor(written: unknown): Promise<string> {
    const source = parseAssetField(written);
    if (!source) throw new Error('Write it as in image@file://./images/photo.jpg.');
    const { kind, address } = source;
    const path = await locateAsset(kind, address, bundle);
    const id = await assets.take({ kind, path, ...describe(address, undefined) });
    const file = assets.files.get(id);
    if (file) Object.assign(file, describe(address, notes[id]));
    return id;
  }

  const uses = entries.flatMap((entry) =>
    assetFields(entry.document).map(([fields, path]) => ({ entry, fields, path })),
  );
  const used = new Set(uses.map(({ fields }) => fields._sanityAsset));
  const spare = (await exportedAssets(bundle)).filter((written) => !used.has(written));
  const sources = [...used, ...spare];
  const outcomes = new Map<unknown, string | Error>();
  const limit = pLimit(4);
  async function look(written: unknown): Promise<void> {
    outcomes.set(written, await idFor(written).catch((error: Error) => error));
    progress('Checking assets', outcomes.size, sources.length);
  }
  await Promise.all(sources.map((written) => limit(look, written)));

  const problems: Problem[] = [];
  const fault = (written: unknown): string =>
    `Asset ${JSON.stringify(written)}: ${(outcomes.get(written) as Error).message}`;
  for (const { entry, fields, path } of uses) {
    const outcome = outcomes.get(fields._sanityAsset);
    if (typeof outcome === 'string') pointAtAsset(fields, outcome);
    else problems.push(problemIn(entry, path, fault(fields._sanityAsset)));
  }
  const library: string[] = [];
  for (const written of spare) {
    const outcome = outcomes.get(written);
    if (typeof outcome === 'string') library.push(outcome);
    else
      problems.push({
        level: 'warning',
        message: `${fault(written)} Nothing uses it, so it is left out.`,
      });
  }
  return { library, problems };
}
