import { isLate } from '../../mail/messages';
import type { Settings } from '../../platform/settings';
import { hasTable } from '../../platform/storage/migrate';
import { withRecords } from '../../platform/storage/records';
import { readWebhookState } from '../../records/enquiries/mail/webhook';
import type { Store } from '../../records/enquiries/tables';
import { fail, inWords, ok, warn, type Result } from './result';
import { THIS_MACHINE } from './settings';

/** It names only the host: the rest of such an address is often a secret. */
function checkAddress(url: string): Result {
  const { protocol, host, hostname } = new URL(url);
  return protocol === 'https:' || THIS_MACHINE.test(hostname)
    ? ok(`Leads go to the CRM at ${host}.`)
    : warn(`WEBHOOK_URL is not https, so leads travel to ${host} unencrypted.`);
}

/** Nothing for a site that has no webhook, and has left nothing unsent. */
export async function checkWebhook(settings: Settings): Promise<Result[]> {
  const state = await withRecords(settings, async (records) =>
    (await hasTable(records, 'outbox')) ? readWebhookState(records as Store) : undefined,
  );
  if (!settings.webhook) {
    return state && state.waiting + state.stuck > 0
      ? [warn('Some updates for the CRM were never sent, and WEBHOOK_URL is no longer set.')]
      : [];
  }
  const results = [checkAddress(settings.webhook.url)];
  if (state?.oldestWaitingAt) {
    const judge = isLate(state) ? fail : state.lastError ? warn : ok;
    const waited = inWords(Date.now() - Date.parse(state.oldestWaitingAt));
    results.push(
      judge(`The oldest update for the CRM has waited ${waited}. ${state.lastError ?? ''}`.trim()),
    );
  }
  if (state?.stuckBecause) {
    results.push(
      warn(`Some updates for the CRM wait for staff in the inbox. ${state.stuckBecause}`),
    );
  }
  return results;
}
