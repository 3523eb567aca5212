import type { AppLoadContext } from '@remix-run/node';
import { defineQuery } from 'groq';
import { lapseWarning } from '../../../domain/accreditations';
import { ifAnswered } from '../patience.server';

const datedAccreditationsQuery = defineQuery(
  `*[_type == "accreditation" && defined(validUntil) && sample != true] | order(validUntil){
    _id, title, validUntil
  }`,
);

export interface Lapsing {
  id: string;
  title: string;
  warning: string;
}

/** The accreditations that need renewing. The inbox opens without them if the dataset is slow or down. */
export async function loadLapsing(
  { content }: Pick<AppLoadContext, 'content'>,
  patience?: number,
): Promise<Lapsing[]> {
  const dated = (await ifAnswered(content.fetch(datedAccreditationsQuery), patience)) ?? [];
  return dated.flatMap(({ _id, title, validUntil }) => {
    const warning = lapseWarning(validUntil);
    return warning ? { id: _id, title: title ?? 'Untitled', warning } : [];
  });
}
