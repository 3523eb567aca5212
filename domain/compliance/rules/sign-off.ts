import { hashOf } from '../../hash';
import { isDay, showDay, todayInIndia, type Day } from '../../time/days';
import { fingerprintOf } from './substance';

export interface SignOff {
  by?: string | null;
  on?: string | null;
  /** The day, the document and the substance that were signed. See `stampOf`. */
  stamp?: string | null;
}

/** A whole stored document: one that lacks part of its substance reads as changed. */
export interface Signable {
  _id?: string;
  _type?: string;
  signOff?: SignOff | null;
}

export interface SignOffStatus {
  state: 'signed' | 'lapsed' | 'none';
  /** For visitors, without a full stop. */
  words: string;
}

/** Why a sign-off counts or does not. `early` was dated after the day on which it was entered. */
export type Standing = 'signed' | 'lapsed' | 'missing' | 'early' | 'copied';

/** As a list shows them to staff. */
export const STANDINGS: Record<Standing, string> = {
  signed: 'Signed off',
  lapsed: 'Sign-off lapsed: changed since',
  missing: 'Not signed off',
  early: 'Not signed off: dated in the future',
  copied: 'Not signed off: a copy',
};

const EARLY = 'early';

/** A draft, or a version in a release, is the same document. */
const ownerOf = ({ _id = '' }: Signable): string =>
  hashOf(_id.replace(/^(?:drafts|versions\.[^.]+)\./, ''));

/** A sign-off needs both a name and a date. */
export function signatureOf({ signOff }: Signable): { by: string; on: Day } | undefined {
  const by = typeof signOff?.by === 'string' ? signOff.by.trim() : '';
  return by && isDay(signOff?.on) ? { by, on: signOff.on } : undefined;
}

/** Ties a sign-off of this day to the document as it stands. */
export function stampOf(document: Signable, on: Day, today: Day): string {
  return [on, ownerOf(document), on > today ? EARLY : fingerprintOf(document)].join(' ');
}

/** The sign-off's stamp, unless it is left over from one of another day. */
export function heldStamp({ signOff }: Signable): string | undefined {
  const stamp = signOff?.stamp;
  return typeof stamp === 'string' && stamp.startsWith(`${signOff?.on} `) ? stamp : undefined;
}

export function standingOf(document: Signable, today: Day): Standing {
  const signature = signatureOf(document);
  if (!signature) return 'missing';
  if (signature.on > today) return 'early';
  const stamp = heldStamp(document);
  // The server is about to stamp it.
  if (!stamp) return 'signed';
  const [, owner, fingerprint] = stamp.split(' ');
  if (owner !== ownerOf(document)) return 'copied';
  if (fingerprint === EARLY) return 'early';
  return fingerprint === fingerprintOf(document) ? 'signed' : 'lapsed';
}

/** A lapsed sign-off names nobody: the practitioner has not seen what now stands. */
export function signOffOf(document: Signable, today: Day = todayInIndia()): SignOffStatus {
  const state = standingOf(document, today);
  const signature = signatureOf(document);
  if (signature && state === 'signed') {
    return { state, words: `Signed off by ${signature.by} on ${showDay(signature.on)}` };
  }
  return state === 'lapsed'
    ? { state, words: 'Not yet signed off again: it has changed, so its sign-off has lapsed' }
    : { state: 'none', words: 'Not yet signed off by a practitioner' };
}

export const isSignedOff = (document: Signable): boolean => signOffOf(document).state === 'signed';

export interface Arrival {
  /** The version that this one follows. */
  earlier?: Signable | null;
  /** The sign-off was itself written, and did not merely come along with the document. */
  isWritten?: boolean;
}

/**
 * The stamp that an arriving sign-off lacks, if any. A new one is for the document as it arrives.
 * An old one that has lost its stamp, in an import or a restored version, is for what it was for.
 * Only the date tells them apart, because a name can be respelt or cleared in between.
 */
export function stampDue(
  document: Signable,
  { earlier, isWritten }: Arrival,
  today: Day,
): string | undefined {
  const signature = signatureOf(document);
  if (!signature) return undefined;
  const held = heldStamp(document);
  if (held && (!isWritten || held !== earlier?.signOff?.stamp)) return undefined;

  const fresh = stampOf(document, signature.on, today);
  const oldOn = earlier?.signOff?.on;
  if (!earlier || !isDay(oldOn) || !(heldStamp(earlier) ?? signatureOf(earlier))) return fresh;
  const oldStamp = heldStamp(earlier) ?? stampOf(earlier, oldOn, today);
  const isRepeated = oldOn === signature.on;
  const isOld = isWritten
    ? isRepeated && fingerprintOf(earlier) !== fingerprintOf(document)
    : isRepeated || (signature.on < oldOn && !oldStamp.endsWith(EARLY));
  return isOld ? oldStamp.replace(oldOn, signature.on) : fresh;
}
