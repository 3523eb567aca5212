/** Where a page is previewed while its address is being changed. */
import { addressOf, type Addressed } from './addresses';
import { checkPageSlug, checkSlug } from './paths';

export type Placed = Addressed & { _id: string };

/** Nowhere while its address is empty, half typed or another's. */
export function shownAt(id: string, drafts: Placed[]): string | undefined {
  const document = drafts.find(({ _id }) => _id === id);
  const address = addressOf(document);
  if (!document || !address) return undefined;
  const { current } = document.slug as { current: string };
  const isSound = document._type === 'page' ? checkPageSlug(current, id) : checkSlug(current);
  const isShared = drafts.some((other) => other !== document && addressOf(other) === address);
  return isSound === true && !isShared ? address : undefined;
}
