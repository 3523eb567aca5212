import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { download } from '~/staff/inbox/download.server';
import { requireStaff } from '~/staff/guard.server';

export async function loader({ request, context, params }: LoaderFunctionArgs): Promise<Response> {
  const member = await requireStaff(request, context, 'consultant');
  const { id = '', place = '' } = params;
  const file =
    /^\d$/.test(place) && (await context.enquiries.inboxOf(member).file(id, Number(place)));
  if (!file) throw json('There is no such file.', 404);
  return download(new Uint8Array(file.bytes), file.fileName, file.contentType);
}
