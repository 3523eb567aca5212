import type { LoaderFunctionArgs } from '@remix-run/node';
import type { EnquiryFormProps } from './enquiry-form';
import { serviceTitleQuery } from './queries';
import { ownPath } from './submit.server';

/** What a link to the form fills in: `service` (a slug), `subject`, `message` and `checker`. */
export async function prefill({ request, context }: LoaderFunctionArgs): Promise<EnquiryFormProps> {
  const asked = new URL(request.url).searchParams;
  const slug = asked.get('service');
  // An enquiry must get through while the dataset is down, and the slug still tells staff enough.
  const service =
    (slug && (await context.content.fetch(serviceTitleQuery, { slug }).catch(() => slug))) ||
    undefined;
  return {
    origin: { service, checker: ownPath(asked.get('checker')) },
    values: {
      subject: asked.get('subject') ?? service,
      messsage: asked.get('message') ?? (service && `Please share details of ${service}.`),
    },
  };
}
