import type { Settings } from '../../platform/settings';
import { fail, ok, warn, type Result } from './result';

export const THIS_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function checkAddress({ siteUrl, trustProxy }: Settings): Result {
  if (!siteUrl) {
    return fail(
      'SITE_URL is not set, so links in the sitemap, feeds and mail point at this machine.',
    );
  }
  const { protocol, hostname } = new URL(siteUrl);
  if (THIS_MACHINE.test(hostname))
    return fail(`SITE_URL is ${siteUrl}, which visitors cannot reach.`);
  if (protocol !== 'https:') {
    return fail('SITE_URL is not https, so passwords and enquiries would travel unencrypted.');
  }
  // The server speaks no TLS, so an https address means that a proxy is in front.
  if (trustProxy === 0) {
    return fail(
      'TRUST_PROXY is 0, so all visitors would share one enquiry allowance. Set it to the number of proxies.',
    );
  }
  return ok(`The public address is ${siteUrl}.`);
}

/** Settings that are well formed, but wrong for a public site. */
export function checkSettings(settings: Settings): Result[] {
  const { admin, mail, sanity } = settings;
  const results = [checkAddress(settings)];
  if (admin)
    results.push(
      warn('ADMIN_PASSWORD is needed only at the first start. Remove it, and ADMIN_EMAIL.'),
    );
  if (mail.smtpUrl && !mail.apiUrl && !mail.from) {
    results.push(
      warn(
        'MAIL_FROM is not set, so mail claims to be from its recipient. Many servers refuse that.',
      ),
    );
  }
  if (sanity.hosted && !sanity.webhookSecret) {
    results.push(
      warn('SANITY_WEBHOOK_SECRET is not set, so a publish takes up to a minute to show.'),
    );
  }
  return results;
}
