import {
  json,
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { useActionData, useLoaderData, useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useSite } from '~/content/use-site';
import { EnquiryBand } from '~/features/enquiry/enquiry-band';
import type { EnquiryFormProps } from '~/features/enquiry/enquiry-form';
import { explain, type Refused } from '~/features/enquiry/outcome';
import { prefill } from '~/features/enquiry/prefill.server';
import { submitEnquiry } from '~/features/enquiry/submit.server';
import { describePage } from '~/seo/describe-page.server';

export { publicForm as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ form: EnquiryFormProps; meta: MetaDescriptor[] }> {
  const [form, meta] = await Promise.all([
    prefill(args),
    describePage(args.context, { path: '/enquiry', title: 'Send an enquiry', unlisted: true }),
  ]);
  return { form, meta };
}

type SentBack = EnquiryFormProps & { refused: Refused };

/** The enquiry action for a browser without scripts. A refused form comes back as it was typed. */
export async function action(args: ActionFunctionArgs): Promise<TypedResponse<SentBack>> {
  const { outcome, values, origin, init } = await submitEnquiry(args);
  if (outcome.result === 'sent') throw redirect('/enquiry/sent', 303);
  return json({ refused: outcome, values, origin }, init);
}

export default function EnquiryRoute(): ReactNode {
  const { enquiryWording, phone } = useSite().settings;
  const { form } = useLoaderData<typeof loader>();
  const sentBack = useActionData<typeof action>();
  const { origin, values } = sentBack ?? form;
  return (
    <EnquiryBand
      key={useLocation().search}
      as="h1"
      heading={enquiryWording?.heading || 'Connect with Us'}
      text={enquiryWording?.text}
      origin={origin}
      values={values}
      refusal={
        sentBack && { message: explain(sentBack.refused, phone), errors: sentBack.refused.errors }
      }
    />
  );
}
