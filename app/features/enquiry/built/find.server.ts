import type { AppLoadContext } from '@remix-run/node';
import type { OfferedForm } from '../../../../domain/forms/built-form';
import { loadContent } from '~/content/load.server';
import { builtFormQuery } from './queries';

/** The published form with this slug. Its pages must open while the dataset is down, too. */
export function findPublished(context: AppLoadContext, slug: string): Promise<OfferedForm | null> {
  return loadContent(context, builtFormQuery, { slug }).catch(() => null);
}
