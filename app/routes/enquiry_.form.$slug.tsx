import {
  json,
  redirect,
  type ActionFunctionArgs,
  type HeadersFunction,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { thanksPath, type OfferedForm } from '../../domain/forms/built-form';
import { receiptAddress } from '../../domain/forms/form';
import { BuiltFormBand, type BuiltFormState } from '~/features/enquiry/built/band';
import { findPublished } from '~/features/enquiry/built/find.server';
import { offerStandIn, submitBuiltForm } from '~/features/enquiry/built/submit.server';
import { originOf } from '~/features/enquiry/enquiry.server';
import { describePage } from '~/seo/describe-page.server';

export { loaderMeta as meta } from '~/seo/loader-meta';

/** Not the form's own name, which is for staff: 'Notice received' would read as news. */
const TITLE = 'Send an enquiry';

export const headers: HeadersFunction = ({ actionHeaders }) => actionHeaders;

/** It never throws: it also runs after a refusal, which must show whatever became of the form. */
export async function loader({
  context,
  params: { slug = '' },
}: LoaderFunctionArgs): Promise<TypedResponse<{ form: OfferedForm; meta: MetaDescriptor[] }>> {
  const form = await findPublished(context, slug);
  const facts = { path: `/enquiry/form/${slug}`, title: TITLE, unlisted: true };
  return json(
    { form: form ?? offerStandIn(context), meta: await describePage(context, facts) },
    form ? 200 : 404,
  );
}

/** For a browser without scripts. A refused form comes back as it was shown, and as it was typed. */
export async function action(args: ActionFunctionArgs): Promise<TypedResponse<BuiltFormState>> {
  const { form, outcome, posted, init } = await submitBuiltForm(args);
  if (outcome.result === 'sent')
    throw redirect(receiptAddress(thanksPath(form.slug), outcome), 303);
  return json({ form, refused: outcome, values: posted.values, page: originOf(posted).page }, init);
}

export default function BuiltFormRoute(): ReactNode {
  const { form } = useLoaderData<typeof loader>();
  const state = useActionData<typeof action>() ?? { form };
  return <BuiltFormBand as="h1" heading={TITLE} {...state} />;
}
