// How the checklist reads the content, and writes to it.

import { ClientError, type SanityClient } from '@sanity/client';
import { useEffect, useRef, useState } from 'react';
import { useClient, useDocumentStore } from 'sanity';
import type { LaunchFacts } from '../../schemas/checklist';
import {
  Outdated,
  storedOf,
  transactionOf,
  type Change,
  type Stored,
} from '../../schemas/checklist/changes';
import { CONTENT_QUERY, type ContentDocument } from '../../schemas/document-fields';
import { API_VERSION } from '../settings';

const RAW = { perspective: 'raw' } as const;

/** Somebody who is typing saves about once a second, so a second try nearly always gets in. */
const TRIES = 5;

const asError = (error: unknown): Error =>
  error instanceof Error ? error : new Error(String(error));

/** The published documents and their drafts, kept up to date. */
export function useStored(): Stored | Error | undefined {
  const store = useDocumentStore();
  const [stored, setStored] = useState<Stored | Error>();
  useEffect(() => {
    const subscription = store
      .listenQuery({ fetch: CONTENT_QUERY, listen: '*' }, {}, { apiVersion: API_VERSION, ...RAW })
      .subscribe({
        next: (documents: ContentDocument[]) => setStored(storedOf(documents)),
        error: (error: unknown) => setStored(asError(error)),
      });
    return () => subscription.unsubscribe();
  }, [store]);
  return stored;
}

async function fetchFacts(): Promise<LaunchFacts> {
  const response = await fetch('/studio/launch-facts');
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return (await response.json()) as LaunchFacts;
}

export function useLaunchFacts(): LaunchFacts | Error | undefined {
  const [facts, setFacts] = useState<LaunchFacts | Error>();
  useEffect(() => {
    void fetchFacts().catch(asError).then(setFacts);
    // Staff come back to this tab after trying an enquiry in another. A failure keeps what is known.
    const refresh = (): void => void fetchFacts().then(setFacts, () => {});
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return facts;
}

type Plan = (stored: Stored) => Change[] | Promise<Change[]>;

/** Plans from what is stored at this moment, and again if somebody saves before it is written. */
async function carryOut(client: SanityClient, plan: Plan, tries = TRIES): Promise<Change[]> {
  const stored = storedOf(await client.fetch<ContentDocument[]>(CONTENT_QUERY, {}, RAW));
  const changes = await plan(stored);
  if (changes.length === 0) return changes;
  try {
    await client.mutate(transactionOf(stored, changes), { returnDocuments: false });
    return changes;
  } catch (error) {
    const isOvertaken = error instanceof ClientError && [404, 409].includes(error.statusCode);
    if (!isOvertaken || tries === 1) throw error;
    return carryOut(client, plan, tries - 1);
  }
}

export interface Saving {
  /** Resolves to what was changed, or to nothing if it failed or another is under way. */
  save: (plan: Plan) => Promise<Change[] | undefined>;
  isSaving: boolean;
  /** Why the last one failed, in words for staff. */
  problem?: string;
}

export function useSaving(): Saving {
  const client = useClient({ apiVersion: API_VERSION });
  const [state, setState] = useState<Omit<Saving, 'save'>>({ isSaving: false });
  const isUnderWay = useRef(false);

  async function save(plan: Plan): Promise<Change[] | undefined> {
    if (isUnderWay.current) return undefined;
    isUnderWay.current = true;
    setState({ isSaving: true });
    let problem;
    try {
      return await carryOut(client, plan);
    } catch (error) {
      const { message } = asError(error);
      problem = error instanceof Outdated ? message : `Nothing was changed. ${message}`;
      return undefined;
    } finally {
      isUnderWay.current = false;
      setState({ isSaving: false, problem });
    }
  }
  return { save, ...state };
}
