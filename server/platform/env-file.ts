import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';

/** Notepad and PowerShell save UTF-16, or put a byte-order mark first; TextDecoder drops it. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** The process's environment, laid over the `.env` file of the current folder. */
export function readEnvironment(file = '.env'): NodeJS.ProcessEnv {
  const fromFile = existsSync(file) ? parse(decode(readFileSync(file))) : {};
  return { ...fromFile, ...process.env };
}
