import { useToast } from '@sanity/ui';
import { useEffect, useEffectEvent } from 'react';
import { useClient } from 'sanity';
import { isWaiting, overtakenBy, type Schedule } from '../../domain/schedule';
import { lastingToast } from '../connection/commands';
import { doneCommands, type Command } from '../connection/requests';
import { API_VERSION } from '../settings';

/**
 * Ends the schedules that Publish, Unpublish, Discard or Delete has left with no purpose. It serves
 * the whole Studio, because the document may have been closed by the time of the answer.
 */
export function useOvertaking(schedules: Schedule[] = []): void {
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();

  const overtake = useEffectEvent(async ({ verb, publishedId = '' }: Command) => {
    const own = schedules.filter(({ documentId }) => documentId === publishedId);
    if (own.length === 0) return;
    const isGone =
      verb === 'delete' || (verb === 'discard' && !(await client.getDocument(publishedId)));
    const ended = isGone ? own : overtakenBy(verb === 'unpublish' ? verb : 'publish', own);
    if (ended.length === 0) return;
    await client.mutate(ended.map(({ id }) => ({ delete: { id } })));
    for (const { action } of ended.filter(isWaiting)) {
      toast.push({ title: `Its scheduled ${action}ing has been cancelled` });
    }
  });
  useEffect(() => {
    const watching = doneCommands.subscribe((command) => {
      overtake(command).catch(({ message }: Error) => {
        toast.push(lastingToast('The schedule still stands', message));
      });
    });
    return () => watching.unsubscribe();
  }, [toast]);
}
