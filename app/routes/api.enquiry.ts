import type { ActionFunctionArgs } from '@remix-run/node';
import { explain } from '../../domain/forms/form';
import { ENQUIRY_FORM } from '~/features/enquiry/form';
import { submitEnquiry } from '~/features/enquiry/enquiry.server';

/** The enquiry action for scripts. It renders no page, so it needs no content. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const { outcome, init } = await submitEnquiry(args);
  return Response.json({ ...outcome, message: explain(outcome, ENQUIRY_FORM.messages) }, init);
}

export function loader(): Response {
  return new Response('Send an enquiry with POST.', { status: 405, headers: { Allow: 'POST' } });
}
