import {
  signOffOf,
  type Signable,
  type SignOffStatus,
} from '../../../../domain/compliance/rules/sign-off';
import { showStoredDay } from '../../../../domain/time/days';

interface Sourced {
  source?: { label?: string | null; href?: string | null } | null;
  unconfirmed?: string | null;
  researchedOn?: string | null;
}

/** Where a statement of the law comes from, and how far it can be trusted. */
export interface Provenance {
  source: { label: string; href: string } | null;
  unconfirmed: string | null;
  researchedOn: string | null;
  signOff: SignOffStatus;
}

/** Takes a document as prepared for a page, and the same as it is stored. */
export function provenanceOf(
  { source, unconfirmed, researchedOn }: Sourced,
  stored: Signable | null | undefined,
): Provenance {
  return {
    source: source?.href ? { label: source.label || source.href, href: source.href } : null,
    unconfirmed: unconfirmed ?? null,
    researchedOn: showStoredDay(researchedOn),
    signOff: signOffOf(stored ?? {}),
  };
}
