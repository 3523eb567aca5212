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
import { receiptAddress } from '../../domain/forms/form';
import { useSite } from '~/content/use-site';
import { EnquiryBand, type EnquiryState } from '~/features/enquiry/enquiry-band';
import { originOf, prefill, submitEnquiry } from '~/features/enquiry/enquiry.server';
import { ENQUIRY_ANCHOR, ENQUIRY_PATH } from '~/features/enquiry/form';
import type { Framing } from '~/layout/frame';
import { describePage } from '~/seo/describe-page.server';

export { publicForm as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ form: EnquiryState; frame: Framing; meta: MetaDescriptor[] }> {
  const [form, meta] = await Promise.all([
    prefill(args),
    describePage(args.context, { path: ENQUIRY_PATH, title: 'Send an enquiry', unlisted: true }),
  ]);
  return { form, frame: { enquireHref: `#${ENQUIRY_ANCHOR}` }, meta };
}

/** The enquiry action for a browser without scripts. A refused form comes back as it was typed. */
export async function action(args: ActionFunctionArgs): Promise<TypedResponse<EnquiryState>> {
  const { outcome, posted, init } = await submitEnquiry(args);
  if (outcome.result === 'sent') throw redirect(receiptAddress('/enquiry/sent', outcome), 303);
  return json({ refused: outcome, values: posted.values, origin: originOf(posted) }, init);
}

export default function EnquiryRoute(): ReactNode {
  const { enquiryWording } = useSite().settings;
  const { form } = useLoaderData<typeof loader>();
  const sentBack = useActionData<typeof action>();
  return (
    <EnquiryBand
      as="h1"
      heading={enquiryWording?.heading || 'Connect with Us'}
      text={enquiryWording?.text}
      {...(sentBack ?? form)}
    />
  );
}
