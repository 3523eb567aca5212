import { existsSync, statSync } from 'node:fs';
import { Refusal } from '../../platform/refusal';

/** Refuses to write over a folder or, unless told to, a file. An empty one, as from mktemp, is free. */
export function refuseTaken(file: string, overwrite: boolean | undefined, example: string): void {
  const there = existsSync(file) ? statSync(file) : undefined;
  if (/[/\\]$/.test(file) || (there && !there.isFile())) {
    throw new Refusal(`${file} is not a file. Name one, such as ${example}.`);
  }
  if (there?.size && !overwrite)
    throw new Refusal(`${file} exists. Add --overwrite to replace it.`);
}
