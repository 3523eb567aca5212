// How a pasted sheet is planned against what is published, and then published itself.

import { ClientError, type SanityClient } from '@sanity/client';
import { useToast } from '@sanity/ui';
import { useEffect, useRef, useState } from 'react';
import { useClient } from 'sanity';
import { AddressBook, type Addresses } from '../../domain/addresses/address-book';
import { ADDRESSED_TYPES } from '../../domain/addresses/addresses';
import {
  planRedirects,
  redirectDocument,
  type PlannedRow,
  type RedirectDocument,
} from '../../domain/addresses/redirect-plan';
import type { SheetRow } from '../../domain/addresses/redirect-sheet';
import { counted } from '../../domain/indian-format';
import { addressesQuery } from '../../schemas/addresses-query';
import { isSame } from '../../schemas/checklist/changes';
import { API_VERSION } from '../settings';

/** They go in one request, so that all are published or none. Hosted Sanity takes 4 MB in one. */
export const MAX_PASTED_ROWS = 5000;

const OVERTAKEN =
  'Somebody changed a page or a redirect just now, so nothing was published. Look over the new preview, and press again.';

export interface Pasted {
  rows: SheetRow[];
  /** Whether a row may change a redirect that leads elsewhere today. */
  mayReplace: boolean;
}

export function planOf({ rows, mayReplace }: Pasted, addresses: Addresses): PlannedRow[] {
  return planRedirects(rows, new AddressBook(addresses, location.origin), { mayReplace });
}

type Write = { create: RedirectDocument } | { createOrReplace: RedirectDocument };

export function writesOf(plan: PlannedRow[]): Write[] {
  return plan.flatMap(({ outcome, redirect }): Write[] => {
    if (redirect && outcome === 'add') return [{ create: redirectDocument(redirect) }];
    if (redirect && outcome === 'replace') return [{ createOrReplace: redirectDocument(redirect) }];
    return [];
  });
}

const readAddresses = (client: SanityClient): Promise<Addresses> =>
  client.fetch(addressesQuery, { types: ADDRESSED_TYPES }, { perspective: 'published' });

function inWords(error: unknown): string {
  const status = error instanceof ClientError && error.statusCode;
  if (status === 409) return OVERTAKEN;
  if (status === 403) return 'Nothing was published: your account may read, but not publish.';
  return `Nothing was published. ${error instanceof Error ? error.message : String(error)}`;
}

export interface Publishing {
  /** What is published, once that has been read. */
  addresses?: Addresses;
  /** Publishes the plan that was shown, provided that it is still what the rows would do. */
  publish: (pasted: Pasted, shown: PlannedRow[]) => Promise<void>;
  isPublishing: boolean;
  problem?: string;
}

export function usePublishing(): Publishing {
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();
  const [addresses, setAddresses] = useState<Addresses>();
  const [isPublishing, setPublishing] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isUnderWay = useRef(false);

  useEffect(() => {
    void readAddresses(client).then(setAddresses, ({ message }: Error) =>
      setProblem(`The redirects could not be read. Reload the page. (${message})`),
    );
    // Staff come back to this tab after publishing a page in another. A failure keeps what is known.
    const refresh = (): void => void readAddresses(client).then(setAddresses, () => {});
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [client]);

  /** Resolves to why it was not done, if it was not. */
  async function write(pasted: Pasted, shown: PlannedRow[]): Promise<string | undefined> {
    if (!isSame(planOf(pasted, await readAddresses(client)), shown)) return OVERTAKEN;
    const writes = writesOf(shown);
    await client.mutate(writes, { returnDocuments: false });
    // A toast, because the person may have gone on to something else while it waited.
    toast.push({ status: 'success', title: `${counted(writes.length, 'redirect')} published` });
    return undefined;
  }

  async function publish(pasted: Pasted, shown: PlannedRow[]): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setPublishing(true);
    setProblem(undefined);
    const failure = await write(pasted, shown).catch(inWords);
    if (failure) toast.push({ status: 'warning', title: 'The redirects were not published' });
    await readAddresses(client).then(setAddresses, () => {});
    setProblem(failure);
    setPublishing(false);
    isUnderWay.current = false;
  }

  return { addresses, publish, isPublishing, problem };
}
