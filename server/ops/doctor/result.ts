import { MINUTE } from '../../../domain/time/clock';
import { counted } from '../../../domain/indian-format';
import { causeOf } from '../../platform/failure';

/** One line of the doctor's report. Only a `fail` makes the site unfit to go live. */
export interface Result {
  level: 'ok' | 'warn' | 'fail';
  text: string;
  details?: string[];
}

export const ok = (text: string): Result => ({ level: 'ok', text });
export const warn = (text: string, details?: string[]): Result => ({
  level: 'warn',
  text,
  details,
});
export const fail = (text: string, details?: string[]): Result => ({
  level: 'fail',
  text,
  details,
});

/** Runs a check. One that throws has failed, and the others still run. */
export async function attempt(check: () => Promise<Result[]>): Promise<Result[]> {
  try {
    return await check();
  } catch (error) {
    return [fail(causeOf(error))];
  }
}

/** A span of time in the largest unit that fits it twice: `5 minutes`, `30 hours`, `3 days`. */
export function inWords(milliseconds: number): string {
  const minutes = Math.max(0, Math.floor(milliseconds / MINUTE));
  if (minutes < 120) return counted(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}
