import { useToast } from '@sanity/ui';
import { useClient, type DocumentActionComponent } from 'sanity';
import { moveMutations } from '../../domain/addresses/redirects';
import { API_VERSION } from '../settings';

/**
 * Makes Publish leave a redirect when the address has changed. The redirect is written first: it
 * does nothing while the old page is there, so the old address works at every moment.
 */
export function keepOldAddress(usePublish: DocumentActionComponent): DocumentActionComponent {
  const usePublishAndRedirect: DocumentActionComponent = (props) => {
    const publish = usePublish(props);
    const client = useClient({ apiVersion: API_VERSION });
    const toast = useToast();
    const mutations = moveMutations(props.published, props.draft);
    if (!publish || mutations.length === 0) return publish;

    const refuse = (error: Error): void => {
      const title = 'Not published: the redirect from the old address could not be saved';
      toast.push({ status: 'error', title, description: error.message });
    };
    return {
      ...publish,
      onHandle: () => void client.mutate(mutations).then(publish.onHandle, refuse),
    };
  };
  return Object.assign(usePublishAndRedirect, {
    action: usePublish.action,
    displayName: usePublish.displayName,
  });
}
