import type { ActionFunctionArgs } from '@remix-run/node';
import { submitBuiltForm } from '~/features/enquiry/built/submit.server';

/** The action of a form that staff built, for scripts. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const { outcome, init } = await submitBuiltForm(args);
  return Response.json(outcome, init);
}

export function loader(): Response {
  return new Response('Send the form with POST.', { status: 405, headers: { Allow: 'POST' } });
}
