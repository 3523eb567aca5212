import { Readable } from 'node:stream';
import { createReadableStreamFromReadable, type LoaderFunctionArgs } from '@remix-run/node';
import { todayInIndia } from '../../domain/time/days';
import { download } from '~/staff/inbox/download.server';
import { readFilter } from '~/staff/inbox/filter';
import { requireStaff } from '~/staff/guard.server';

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const member = await requireStaff(request, context, 'admin');
  context.log.info({ staff: member.id }, 'Enquiries were exported');
  const pieces = context.enquiries
    .inboxOf(member)
    .csv(readFilter(new URL(request.url).searchParams));
  const body = createReadableStreamFromReadable(Readable.from(pieces, { objectMode: false }));
  return download(body, `enquiries-${todayInIndia()}.csv`, 'text/csv; charset=utf-8');
}
