import { useToast } from '@sanity/ui';
import { useEffect, type ReactElement } from 'react';
import { concatMap, filter, map, withLatestFrom } from 'rxjs';
import {
  definePlugin,
  useClient,
  useDocumentStore,
  type DocumentActionComponent,
  type DocumentLayoutProps,
  type DuplicateDocumentActionComponent,
  type Plugin,
  type SanityDocumentLike,
} from 'sanity';
import { SINGLETON_TYPES } from '../../schemas';
import { fixedSlug } from '../../domain/addresses/paths';
import { leavingMutations } from '../../domain/addresses/redirects';
import { publishedIdOf } from '../../domain/document-ids';
import { lastingToast } from '../connection/commands';
import { API_VERSION } from '../settings';
import { carefulPublish } from './publish';

/**
 * What a duplicate starts as. Nobody has confirmed or signed off the copy. And it has no address
 * yet: two documents with one address would both be refused, the original too.
 */
function freshCopy(original: SanityDocumentLike): SanityDocumentLike {
  const { slug, signOff: _signOff, ...copy } = original;
  if ('confirmed' in copy) copy.confirmed = false;
  // Generate makes the address from the title.
  if (slug && typeof copy.title === 'string') copy.title = `${copy.title} (copy)`;
  // Just after the original. The list marks two of one rank in yellow, and cannot drag between them.
  if (typeof copy.orderRank === 'string') copy.orderRank += `${Date.now().toString(36)}i`;
  return copy;
}

const REMOVING_OR_COPYING: (string | undefined)[] = ['delete', 'unpublish', 'duplicate'];

function freshDuplicate(useDuplicate: DuplicateDocumentActionComponent): DocumentActionComponent {
  const useFreshDuplicate: DocumentActionComponent = (props) =>
    useDuplicate({ ...props, mapDocument: freshCopy });
  return Object.assign(useFreshDuplicate, useDuplicate);
}

function improved(action: DocumentActionComponent): DocumentActionComponent {
  if (action.action === 'publish') return carefulPublish(action);
  return action.action === 'duplicate' ? freshDuplicate(action) : action;
}

/** Remembers the address of a document that is unpublished, which may come back at another. */
function RememberingAddress(props: DocumentLayoutProps): ReactElement {
  const { documentType: type } = props;
  const id = publishedIdOf(props.documentId);
  const client = useClient({ apiVersion: API_VERSION });
  const { pair } = useDocumentStore();
  const toast = useToast();
  useEffect(() => {
    const lastPublished = pair.editState(id, type).pipe(
      map(({ published }) => published),
      filter(Boolean),
    );
    const watching = pair
      .operationEvents(id, type)
      .pipe(
        filter((event) => event.type === 'success' && event.op === 'unpublish'),
        withLatestFrom(lastPublished),
        map(([, published]) => leavingMutations(published)),
        filter((mutations) => mutations.length > 0),
        concatMap((mutations) =>
          client.mutate(mutations).catch(({ message }: Error) => {
            const why = `If you change its address, add a redirect from the old one. ${message}`;
            toast.push(lastingToast('Its address could not be remembered', why));
          }),
        ),
      )
      .subscribe();
    return () => watching.unsubscribe();
  }, [client, pair, toast, id, type]);
  return props.renderDefault(props);
}

/** Keeps the documents that the site relies on in place, and old addresses working. */
export const documentRules: Plugin = definePlugin({
  name: 'document-rules',
  document: {
    components: { unstable_layout: RememberingAddress },
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => !SINGLETON_TYPES.includes(templateId)),
    actions: (actions, { schemaType, documentId }) => {
      const isFixed = SINGLETON_TYPES.includes(schemaType) || fixedSlug(documentId) !== undefined;
      return actions
        .filter(({ action }) => !isFixed || !REMOVING_OR_COPYING.includes(action))
        .map(improved);
    },
  },
});
