import { useToast } from '@sanity/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import {
  useClient,
  useSyncState,
  useValidationStatus,
  useWorkspace,
  validateDocument,
  type DocumentActionComponent,
} from 'sanity';
import { moveMutations } from '../../domain/addresses/redirects';
import { showsRefusedDate } from '../components/typed-date';
import { lastingToast, NOT_PUBLISHED, withdrawnToast } from '../connection/commands';
import { currentObstacle, watchRequests } from '../connection/requests';
import { API_VERSION } from '../settings';

const PATIENCE_MS = 30_000;
const AGAIN = 'Press Publish again';

/**
 * Publish, with two changes. It leaves a redirect when the address has changed, which is written
 * first: that does nothing while the old page is there, so the old address works at every moment.
 * And it does its own waiting for the draft to be saved and checked. Sanity's would wait for ever,
 * and then publish whatever had been typed since; this one gives up, and says so.
 */
export function carefulPublish(usePublish: DocumentActionComponent): DocumentActionComponent {
  const useCarefulPublish: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props;
    const publish = usePublish(props);
    const client = useClient({ apiVersion: API_VERSION });
    const toast = useToast();
    const workspace = useWorkspace();
    const { isSyncing } = useSyncState(id, type);
    const { isValidating, revision } = useValidationStatus(draft?._id ?? id, type, true);
    const [step, setStep] = useState<'redirecting' | 'checking'>();
    const isWaiting = step !== undefined;
    const isReady = step === 'checking' && !isSyncing && !isValidating && revision === draft?._rev;

    const callOff = useEffectEvent((why: string) => {
      if (!step) return;
      setStep(undefined);
      toast.push(lastingToast(NOT_PUBLISHED, why));
    });
    // Sanity calls a revision checked a moment before it starts on it, so its word is not enough.
    const findErrors = useEffectEvent(async () => {
      if (!draft) return false;
      const markers = await validateDocument({
        document: draft,
        workspace,
        environment: 'studio',
        // Sanity's own check keeps watch on what is referred to.
        getDocumentExists: () => Promise.resolve(true),
      });
      return markers.some(({ level }) => level === 'error');
    });
    const goAhead = useEffectEvent((hasErrors: boolean) => {
      // Without a draft, someone else has published or discarded it.
      const isFaulty = hasErrors || publish?.disabled || showsRefusedDate();
      if (draft && isFaulty) return callOff('Put right what is marked in red first.');
      setStep(undefined);
      toast.push(withdrawnToast(NOT_PUBLISHED));
      if (draft) publish?.onHandle?.();
    });
    const writeRedirect = useEffectEvent(() =>
      client.observable.mutate(moveMutations(published, draft)).subscribe({
        complete: () => setStep('checking'),
        error: ({ message }: Error) =>
          callOff(`The redirect from the old address could not be saved. ${message}`),
      }),
    );

    useEffect(() => {
      if (step !== 'redirecting') return;
      const writing = writeRedirect();
      return () => writing.unsubscribe();
    }, [step]);

    const isOver = isReady || (isWaiting && !draft);
    useEffect(() => {
      if (!isOver) return;
      let isWanted = true;
      findErrors().then(
        (hasErrors) => isWanted && goAhead(hasErrors),
        ({ message }: Error) => isWanted && callOff(`It could not be checked. ${message}`),
      );
      return () => void (isWanted = false);
    }, [isOver, draft?._rev]);

    useEffect(() => {
      if (!isWaiting) return;
      const typedOn = (): void => callOff(`You typed on. ${AGAIN} when you have finished.`);
      const late = setTimeout(() => callOff(`The site took too long. ${AGAIN}.`), PATIENCE_MS);
      const stopWatching = watchRequests(() => {
        if (currentObstacle()) callOff(`The site cannot be reached. ${AGAIN} once it can.`);
      });
      addEventListener('beforeinput', typedOn, true);
      return () => {
        clearTimeout(late);
        stopWatching();
        removeEventListener('beforeinput', typedOn, true);
      };
    }, [isWaiting]);

    useEffect(() => () => callOff(`You left the document too soon. ${AGAIN}.`), []);

    if (!publish) return publish;
    if (isWaiting) return { ...publish, disabled: true, label: 'Checking…' };
    const hasMoved = moveMutations(published, draft).length > 0;
    return { ...publish, onHandle: () => setStep(hasMoved ? 'redirecting' : 'checking') };
  };
  return Object.assign(useCarefulPublish, usePublish);
}
