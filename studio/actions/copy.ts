import type { SanityDocumentLike } from 'sanity';

/**
 * What a duplicate starts as. Nobody has confirmed or signed off the copy. And it has no address
 * yet: two documents with one address would both be refused, the original too.
 */
export function freshCopy(original: SanityDocumentLike): SanityDocumentLike {
  const { slug, signOff: _signOff, ...copy } = original;
  if ('confirmed' in copy) copy.confirmed = false;
  // Generate makes the address from the title.
  if (slug && typeof copy.title === 'string') copy.title = `${copy.title} (copy)`;
  // Just after the original. The list marks two of one rank in yellow, and cannot drag between them.
  if (typeof copy.orderRank === 'string') copy.orderRank += `${Date.now().toString(36)}i`;
  return copy;
}
