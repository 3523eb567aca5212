import type { SanityClient } from '@sanity/client';
import type { ContentDocument } from '../document';

interface Ranked {
  _id: string;
  _type: string;
  orderRank: string;
}

/** The middle digit of LexoRank. After any rank, it sorts just below that rank. */
const JUST_AFTER = 'i';

/**
 * Puts each new document after the one that it follows in the seed, wherever staff have dragged
 * that. The seed's own rank may be a stored document's, and the Studio cannot drag between equals.
 */
export async function withRanks(
  client: SanityClient,
  added: ContentDocument[],
  seed: ContentDocument[],
): Promise<ContentDocument[]> {
  const types = [...new Set(added.filter(({ orderRank }) => orderRank).map(({ _type }) => _type))];
  if (types.length === 0) return added;
  const placed = await client.fetch<Ranked[]>(
    '*[_type in $types && defined(orderRank)]{_id, _type, orderRank}',
    { types },
  );

  return added.map((document) => {
    const { _id, _type, orderRank: own } = document;
    if (typeof own !== 'string') return document;
    const list = placed.filter((one) => one._type === _type);
    const ranks = new Map(list.map((one) => [one._id, one.orderRank]));
    const before = seed.slice(0, seed.indexOf(document)).findLast((one) => ranks.has(one._id));
    const after = before && ranks.get(before._id);
    const fits =
      !after ||
      (own > after && !list.some(({ orderRank }) => orderRank > after && orderRank <= own));

    let orderRank = fits ? own : after;
    while (list.some((one) => one.orderRank === orderRank)) orderRank += JUST_AFTER;
    placed.push({ _id, _type, orderRank });
    return { ...document, orderRank };
  });
}
