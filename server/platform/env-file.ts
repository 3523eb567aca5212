import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decode } from './decode';

/** The process's environment, laid over the `.env` file of the current folder. */
export function readEnvironment(file = '.env'): NodeJS.ProcessEnv {
  const fromFile = existsSync(file) ? parse(decode(readFileSync(file)).text) : {};
  return { ...fromFile, ...process.env };
}
