import { isDay } from '../../time/days';

export interface Signable {
  signOff?: { by?: string | null; on?: string | null } | null;
}

/** A sign-off needs both a name and a date. */
export function isSignedOff({ signOff }: Signable): boolean {
  return Boolean(signOff?.by) && isDay(signOff?.on);
}
