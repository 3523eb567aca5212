import type { ActionFunctionArgs } from '@remix-run/node';
import { apply } from '~/features/careers/apply.server';

/** The application action for scripts, which lets the page keep the chosen file if it is refused. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const { outcome, init } = await apply(args);
  return Response.json(outcome, init);
}

export function loader(): Response {
  return new Response('Apply with POST.', { status: 405, headers: { Allow: 'POST' } });
}
