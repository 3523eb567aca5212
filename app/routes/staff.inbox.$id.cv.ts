import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { download } from '~/staff/inbox/download.server';
import { requireStaff } from '~/staff/guard.server';

export async function loader({ request, context, params }: LoaderFunctionArgs): Promise<Response> {
  const member = await requireStaff(request, context, 'editor');
  const cv = await context.enquiries.inboxOf(member).cv(params.id ?? '');
  if (!cv) throw json('There is no such CV.', 404);
  return download(new Uint8Array(cv.bytes), cv.fileName, cv.contentType);
}
