import { useEditState, useValidationStatus } from 'sanity';
import { obstacleTo } from '../../domain/schedule';
import { draftIdOf } from '../../domain/document-ids';

const INVALID =
  'The draft has errors, and will not be published until what is marked in red is put right.';

/** Why a schedule could not publish a document's draft as it stands. */
export function useDraftFault(documentId: string, type: string): string | undefined {
  const { draft, published } = useEditState(documentId, type);
  const { validation } = useValidationStatus(draftIdOf(documentId), type, true);
  if (!draft) return undefined;
  const obstacle = obstacleTo({ action: 'publish', documentId }, { draft, published });
  return obstacle ?? (validation.some(({ level }) => level === 'error') ? INVALID : undefined);
}
