import type { AppLoadContext } from '@remix-run/node';
import { addressOf, INDEX_PAGES, PAGE_TYPES } from '../../domain/addresses/addresses';
import {
  FEATURE_PATHS,
  isSwitchedOff,
  FEATURE_NAMES,
  REMINDERS_NAME,
  REMINDERS_PATH,
  type Feature,
} from '../../domain/features';
import { NOT_FOUND_PAGE_ID } from '../../domain/addresses/paths';
import { hasClosed } from '../../domain/careers';
import { loadFeatures } from '~/content/load.server';
import type { ListedDocumentsQueryResult, Seo } from '../../schemas/sanity-types';
import { featureSeoQuery, listedDocumentsQuery, reminderSeoQuery, usedTagsQuery } from './queries';

type Listed = ListedDocumentsQueryResult[number];

export interface ListedPage {
  path: string;
  title: string;
  changedAt?: string;
  /** The share picture that staff chose, as stored. */
  image?: Seo['image'] | null;
  /** Search engines are not told of it. People may still share it. */
  isWithheld: boolean;
}

/** A search engine would show a sample project or opening without its label. */
function isWithheld({ _type, sample, closingDate, noIndex }: Listed): boolean {
  return noIndex === true || (_type !== 'page' && sample === true) || hasClosed(closingDate);
}

/** Every page that has an address of its own. */
export async function allPages(context: AppLoadContext): Promise<ListedPage[]> {
  const [documents, wording, reminders, usedTags, features] = await Promise.all([
    context.content.fetch(listedDocumentsQuery, { types: PAGE_TYPES }),
    context.content.fetch(featureSeoQuery),
    context.content.fetch(reminderSeoQuery),
    context.content.fetch(usedTagsQuery),
    loadFeatures(context),
  ]);
  return [
    ...documents.flatMap((document) => {
      const { _id, _updatedAt: changedAt, title, image } = document;
      const path = _id !== NOT_FOUND_PAGE_ID && addressOf(document);
      if (!path) return [];
      const isEmpty = document._type === 'tag' && !usedTags?.includes(_id);
      return {
        path,
        title: title ?? '',
        changedAt,
        image,
        isWithheld: isEmpty || isWithheld(document),
      };
    }),
    ...(Object.entries(FEATURE_PATHS) as [Feature, string][]).map(([feature, path]) => {
      const { image, noIndex } = wording?.[feature] ?? {};
      return { path, title: FEATURE_NAMES[feature], image, isWithheld: noIndex === true };
    }),
    {
      path: REMINDERS_PATH,
      title: REMINDERS_NAME,
      image: reminders?.image,
      isWithheld: reminders?.noIndex === true,
    },
    ...INDEX_PAGES.map(({ type, path, title }) => ({
      path,
      title,
      isWithheld: !documents.some(({ _type }) => _type === type),
    })),
  ].filter(({ path }) => !isSwitchedOff(path, features));
}

/** Every page that search engines should know of. */
export async function listedPages(context: AppLoadContext): Promise<ListedPage[]> {
  return (await allPages(context)).filter((page) => !page.isWithheld);
}
