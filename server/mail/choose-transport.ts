import type { Settings } from '../platform/settings';
import { mailApi } from './mail-api';
import { smtp } from './smtp';
import type { Transport } from './transport';

/** The mail API, or else SMTP, or nothing while no mail is set up. */
export function chooseTransport({
  apiUrl,
  smtpUrl,
  from,
}: Settings['mail']): Transport | undefined {
  if (apiUrl) return mailApi(apiUrl);
  return smtpUrl ? smtp(smtpUrl, from) : undefined;
}
