import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { todayInIndia } from '../../domain/time/days';
import { requireStaff } from '~/staff/guard.server';
import { download } from '~/staff/inbox/download.server';
import { ADS_PATH } from '~/staff/report/words';

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const { id } = await requireStaff(request, context, 'admin');
  const { report, log } = context;
  const name = new URL(request.url).searchParams.get('conversion')?.trim() ?? '';
  if (report.checkConversionName(name)) {
    return redirect(`${ADS_PATH}?conversion=${encodeURIComponent(name)}`);
  }

  const { ready } = await report.conversions();
  log.info({ staff: id, leads: ready.length }, 'Won leads were exported for Google Ads');
  const file = await report.writeConversions(ready, name);
  return download(file, `google-ads-${todayInIndia()}.csv`, 'text/csv; charset=utf-8');
}
