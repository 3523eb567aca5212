import {
  defineField,
  defineType,
  type Reference,
  type SchemaTypeDefinition,
  type ValidationContext,
} from '@sanity/types';
import { ADDRESSED_TYPES, addressOf, type Addressed } from '../../domain/addresses/addresses';
import { MAX_LINK_LENGTH, safeHref } from '../../domain/addresses/links';
import {
  checkAmongOthers,
  checkOldAddress,
  comparablePath,
  type RedirectMap,
} from '../../domain/addresses/redirects';

interface Typed {
  _id: string;
  from?: string;
  document?: Reference;
  href?: string;
}

const SURROUNDINGS = `{
  "redirects": *[_type == "redirect" && _id != $id]{from, href, document->{_type, slug, file}},
  "pages": *[_type in $types]{_type, slug, file},
  "target": *[_id == $target][0]{_type, slug, file}
}`;

/** What is published around the redirect that is being checked. */
function surroundings({
  document,
  getClient,
}: ValidationContext): Promise<RedirectMap & { target: Addressed | null }> {
  const typed = document as Typed;
  const params = {
    id: typed._id.replace(/^drafts\./, ''),
    types: ADDRESSED_TYPES,
    target: typed.document?._ref ?? '',
  };
  return getClient({ apiVersion: '2025-02-19' }).fetch(SURROUNDINGS, params, {
    perspective: 'published',
  });
}

async function checkRoute(from: string | undefined, context: ValidationContext) {
  if (!from) return true;
  const { target, ...others } = await surroundings(context);
  const { href } = context.document as Typed;
  const siteUrl = typeof location === 'undefined' ? undefined : location.origin;
  return checkAmongOthers({ from, href, document: target }, { ...others, siteUrl });
}

async function warnIfTaken(from: string | undefined, context: ValidationContext) {
  if (!from) return true;
  const { pages } = await surroundings(context);
  return (
    !pages.map(addressOf).includes(comparablePath(from)) ||
    'A page is published at this address. The redirect starts to work once that page is gone.'
  );
}

function checkDestination(href: string | undefined, { document }: ValidationContext) {
  const hasPage = Boolean((document as Typed).document?._ref);
  if (!href) return hasPage || 'Choose a page above, or type an address here.';
  if (hasPage) return 'Choose a page or type an address, not both.';
  return (
    /^(\/|https?:)/.test(safeHref(href) ?? '') ||
    'Use a path such as /contact, or an address that starts with https://.'
  );
}

export const redirect: SchemaTypeDefinition = defineType({
  name: 'redirect',
  title: 'Redirect',
  type: 'document',
  fields: [
    defineField({
      name: 'from',
      title: 'Old address',
      description: 'Such as /our-services.html. You can paste the whole address.',
      type: 'string',
      validation: (rule) => [
        rule.required().max(MAX_LINK_LENGTH).custom(checkOldAddress).custom(checkRoute),
        rule.custom(warnIfTaken).warning(),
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
      validation: (rule) => rule.custom(checkDestination),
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
