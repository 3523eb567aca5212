import {
  json,
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { CAREER_PATH, openingPath } from '../../domain/careers';
import { receiptAddress } from '../../domain/forms/form';
import { apply } from '~/features/careers/apply.server';
import { OpeningPage } from '~/features/careers/opening-page';
import { loadOpening, type OpeningContent } from '~/features/careers/opening.server';
import type { FormState } from '~/features/forms/form';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { jobOffered } from '~/seo/structured-data.server';

export { publicForm as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ opening: OpeningContent; meta: MetaDescriptor[] }> {
  const opening = (await loadOpening(args.context, args.params.slug)) ?? (await notFound(args));
  const { path, title, summary: description, seo, closed, sample, careerTitle } = opening;
  return {
    opening,
    meta: await describePage(args.context, {
      path,
      title,
      description,
      seo,
      unlisted: closed || sample === true,
      trail: [
        { label: 'Home', href: '/' },
        { label: careerTitle, href: CAREER_PATH },
      ],
      structured: [jobOffered(opening)],
    }),
  };
}

/** The application action for a browser without scripts. A refused form comes back as typed. */
export async function action(args: ActionFunctionArgs): Promise<TypedResponse<FormState>> {
  const { outcome, posted, init } = await apply(args);
  if (outcome.result === 'sent')
    throw redirect(receiptAddress(`${openingPath(args.params.slug ?? '')}/sent`, outcome), 303);
  return json({ refused: outcome, values: posted.values }, init);
}

export default function OpeningRoute(): ReactNode {
  return (
    <OpeningPage
      opening={useLoaderData<typeof loader>().opening}
      sentBack={useActionData<typeof action>()}
    />
  );
}
