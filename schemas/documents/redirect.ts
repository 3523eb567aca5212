import {
  defineField,
  defineType,
  type Reference,
  type SchemaTypeDefinition,
  type ValidationContext,
} from '@sanity/types';
import { AddressBook, type Addresses } from '../../domain/addresses/address-book';
import { ADDRESSED_TYPES } from '../../domain/addresses/addresses';
import { MAX_LINK_LENGTH } from '../../domain/addresses/links';
import {
  checkAmongOthers,
  checkDestination,
  warnIfMissing,
  warnIfTaken,
} from '../../domain/addresses/redirect-checks';
import { checkOldAddress } from '../../domain/addresses/redirects';
import { addressesQuery } from '../addresses-query';

interface Typed {
  _id: string;
  from?: unknown;
  document?: Reference;
  href?: unknown;
}

/** Changes whenever the answer to `addressesQuery` could, and is far smaller. */
const EDITION = `{
  "count": count(*[_type in $types]),
  "latest": *[_type in $types] | order(_updatedAt desc)[0]{_rev, _updatedAt}
}`;

const books = new WeakMap<Addresses, AddressBook>();
let held: { edition: string; listed: Promise<Addresses> } | undefined;

/**
 * What is published. A command that checks thousands of redirects gives the same result to each,
 * so it is indexed once. The Studio checks at every key press, and fetches it only after a change.
 */
async function addressBook({ getClient }: ValidationContext): Promise<AddressBook> {
  const client = getClient({ apiVersion: '2025-02-19' });
  const ask = <Result>(query: string, types: string[]): Promise<Result> =>
    client.fetch<Result>(query, { types }, { perspective: 'published' });
  const list = () => ask<Addresses>(addressesQuery, ADDRESSED_TYPES);

  async function listIfChanged(): Promise<Addresses> {
    const types = [...ADDRESSED_TYPES, 'redirect', 'siteSettings'];
    const edition = JSON.stringify(await ask(EDITION, types));
    if (held?.edition !== edition) held = { edition, listed: list() };
    return held.listed.catch((error: unknown) => {
      held = undefined;
      throw error;
    });
  }

  const siteUrl = typeof location === 'undefined' ? undefined : location.origin;
  const listed = await (siteUrl ? listIfChanged() : list());
  const book = books.get(listed) ?? new AddressBook(listed, siteUrl);
  books.set(listed, book);
  return book;
}

function typedIn({ document }: ValidationContext) {
  const { _id, from, href, document: page } = document as Typed;
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const id = _id.replace(/^drafts\./, '');
  return { _id: id, from: text(from), href: text(href), documentId: page?._ref };
}

async function checkFrom(_: unknown, context: ValidationContext) {
  const typed = typedIn(context);
  const alone = checkOldAddress(typed.from);
  return typed.from && alone === true ? checkAmongOthers(typed, await addressBook(context)) : alone;
}

async function warnOfFrom(_: unknown, context: ValidationContext) {
  const { from } = typedIn(context);
  return !from || checkOldAddress(from) !== true || warnIfTaken(from, await addressBook(context));
}

function checkTo(_: unknown, context: ValidationContext) {
  const { from, href, documentId } = typedIn(context);
  if (!href) return Boolean(documentId) || 'Choose a page above, or type an address here.';
  return documentId ? 'Choose a page or type an address, not both.' : checkDestination(href, from);
}

async function warnOfTo(_: unknown, context: ValidationContext) {
  const { from, href } = typedIn(context);
  return !href || warnIfMissing(href, from, await addressBook(context));
}

export const redirect: SchemaTypeDefinition = defineType({
  name: 'redirect',
  title: 'Redirect',
  type: 'document',
  // An import leaves several for each article, which would crowd it out of the Studio's search.
  __experimental_omnisearch_visibility: false,
  fields: [
    defineField({
      name: 'from',
      title: 'Old address',
      description:
        'Such as /our-services.html or /?p=123, or /blog/* for all of a folder. You can paste the whole address.',
      type: 'string',
      validation: (rule) => [
        rule.required().max(MAX_LINK_LENGTH).custom(checkFrom),
        rule.custom(warnOfFrom).warning(),
      ],
    }),
    defineField({
      name: 'document',
      title: 'Leads to this page',
      description: 'The redirect follows the page if its address changes.',
      type: 'reference',
      to: ADDRESSED_TYPES.map((type) => ({ type })),
      weak: true,
      options: { disableNew: true },
    }),
    defineField({
      name: 'href',
      title: 'Or to this address',
      description: 'A path such as /compliance-check, or a full address on another site.',
      type: 'string',
      validation: (rule) => [rule.custom(checkTo), rule.custom(warnOfTo).warning()],
    }),
  ],
  preview: {
    select: { from: 'from', href: 'href', page: 'document.title' },
    prepare: ({ from, href, page }: Record<string, string | undefined>) => ({
      title: from,
      subtitle: `Leads to ${page ?? href ?? 'nothing'}`,
    }),
  },
});
