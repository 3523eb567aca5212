import type { AppLoadContext } from '@remix-run/node';
import { addressOf, PAGE_TYPES } from '../../domain/addresses/addresses';
import { FEATURE_PATHS, isSwitchedOff, FEATURE_NAMES, type Feature } from '../../domain/features';
import { NOT_FOUND_PAGE_ID } from '../../domain/addresses/paths';
import { hasClosed } from '../../domain/careers';
import { loadFeatures } from '~/content/load.server';
import type { ListedDocumentsQueryResult } from '../../schemas/sanity-types';
import { listedDocumentsQuery } from './queries';

type Listed = ListedDocumentsQueryResult[number];

export interface ListedPage {
  path: string;
  title: string;
  changedAt?: string;
}

/** A search engine would show a sample project or opening without its label. */
function isWithheld({ _id, _type, sample, closingDate }: Listed): boolean {
  return (
    _id === NOT_FOUND_PAGE_ID || (_type !== 'page' && sample === true) || hasClosed(closingDate)
  );
}

/** Every page that search engines should know of. */
export async function listedPages(context: AppLoadContext): Promise<ListedPage[]> {
  const [documents, features] = await Promise.all([
    context.content.fetch(listedDocumentsQuery, { types: PAGE_TYPES }),
    loadFeatures(context),
  ]);
  return [
    ...documents
      .filter((document) => !isWithheld(document))
      .flatMap((document) => {
        const path = addressOf(document);
        return path ? { path, title: document.title ?? '', changedAt: document._updatedAt } : [];
      }),
    ...Object.entries(FEATURE_PATHS).map(([feature, path]) => ({
      path,
      title: FEATURE_NAMES[feature as Feature],
    })),
  ].filter(({ path }) => !isSwitchedOff(path, features));
}
