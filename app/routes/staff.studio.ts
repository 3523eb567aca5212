import { redirectDocument, type LoaderFunctionArgs } from '@remix-run/node';
import { requireStaff } from '~/staff/guard.server';

/** The Studio and Preview send a consultant here, to be refused among the staff's own pages. */
export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(request, context, 'editor');
  return redirectDocument('/studio');
}
