import { useToast, type ToastParams } from '@sanity/ui';
import { useEffect, useSyncExternalStore } from 'react';
import { useClient, type DocumentActionComponent } from 'sanity';
import { API_VERSION } from '../settings';
import {
  allSaved,
  currentObstacle,
  doneCommands,
  droppedCommands,
  watchRequests,
  type Command,
} from './requests';

const REASONS = {
  unreachable: 'The site cannot be reached just now',
  'signed-out': 'You are signed out',
};

export const NOT_PUBLISHED = 'Not published';

/** It stays until it is closed, because the person may have looked away while waiting. */
export function lastingToast(title: string, description: string): ToastParams {
  return { id: title, status: 'warning', title, description, closable: true, duration: Infinity };
}

/** Takes a lasting toast away: Sanity UI reads this duration as a dismissal. */
export function withdrawnToast(title: string): ToastParams {
  return { id: title, duration: 0.01 };
}

/** Greys a document's action, with the reason, while any request is held up. */
export function whileReachable(useAction: DocumentActionComponent): DocumentActionComponent {
  const useWhileReachable: DocumentActionComponent = (props) => {
    const action = useAction(props);
    const obstacle = useSyncExternalStore(watchRequests, currentObstacle);
    return action && obstacle ? { ...action, disabled: true, title: REASONS[obstacle] } : action;
  };
  return Object.assign(useWhileReachable, useAction);
}

/** Says what became of a command that Sanity gave up before its answer came. */
export function useDroppedCommands(): void {
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();
  useEffect(() => {
    async function wasPublished({ publishedId = '', transactionId }: Command): Promise<boolean> {
      const isStored = async (): Promise<boolean> =>
        (await client.getDocument(publishedId))?._rev === transactionId;
      // It may still have been on its way at the first look, but not once later saves are in.
      return (await isStored()) || allSaved().then(isStored);
    }

    async function tell(command: Command): Promise<void> {
      const isPublish = command.verb === 'publish';
      const published = isPublish ? await wasPublished(command).catch(() => undefined) : undefined;
      if (published) {
        doneCommands.next(command);
        toast.push({ status: 'success', title: 'Published, as it was when you pressed Publish' });
      } else if (published === false) {
        const why = 'You went on before the site had answered. Press Publish again.';
        toast.push(lastingToast(NOT_PUBLISHED, why));
      } else {
        const why = 'It may not have been done. Look at the document, and try again if need be.';
        toast.push(lastingToast(`The site did not confirm the ${command.verb}`, why));
      }
    }

    const watching = droppedCommands.subscribe((command) => void tell(command));
    return () => watching.unsubscribe();
  }, [client, toast]);
}
