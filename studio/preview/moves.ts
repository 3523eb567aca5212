/** Lets the preview follow a page while its address is being changed. */
import { addressOf } from '../../domain/addresses/addresses';
import { checkPageSlug, checkSlug } from '../../domain/addresses/paths';
import type { ContentDocument } from '../../schemas/document-fields';

/** Where a document can be seen. Nowhere while its address is empty, half typed or another's. */
export function shownAt(id: string, documents: ContentDocument[]): string | undefined {
  const document = documents.find(({ _id }) => _id === id);
  const address = addressOf(document);
  if (!document || !address) return undefined;
  const { current } = document.slug as { current: string };
  const isSound = document._type === 'page' ? checkPageSlug(current, id) : checkSlug(current);
  const isShared = documents.some((other) => other !== document && addressOf(other) === address);
  return isSound === true && !isShared ? address : undefined;
}

const FOLLOWED = 'preview-followed';

/**
 * The Studio looks a new address up, and closes the form if nothing is there. By then the editor
 * may have typed on, so the frame says whose address it was. The two share the tab's storage.
 */
export function noteFollowed(path: string, id: string): void {
  sessionStorage.setItem(FOLLOWED, `${path} ${id}`);
}

export function forgetFollowed(): void {
  sessionStorage.removeItem(FOLLOWED);
}

export function followedTo(path: string): string {
  const [followed, id = ''] = sessionStorage.getItem(FOLLOWED)?.split(' ') ?? [];
  return followed === path ? id : '';
}
