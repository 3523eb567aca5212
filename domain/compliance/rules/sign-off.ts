import { isDay, showDay } from '../../time/days';

export interface Signable {
  signOff?: { by?: string | null; on?: string | null } | null;
}

export interface SignOffStatus {
  state: 'signed' | 'lapsed' | 'none';
  /** For visitors, without a full stop. */
  words: string;
}

/** A sign-off needs both a name and a date. */
export function signOffOf({ signOff }: Signable): SignOffStatus {
  return signOff?.by && isDay(signOff.on)
    ? { state: 'signed', words: `Signed off by ${signOff.by} on ${showDay(signOff.on)}` }
    : { state: 'none', words: 'Not yet signed off by a practitioner' };
}

export const isSignedOff = (document: Signable): boolean => signOffOf(document).state === 'signed';
